package cabinet.bench;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Locale;
import java.util.stream.IntStream;

/** Users' files at one, ten and a hundred times a usual size: time to play, memory and CPU. */
public final class ScaleBench {
  private static final int ROUNDS = 3;
  private static final Duration PLAY = Duration.ofSeconds(2);

  private ScaleBench() {}

  public static void main(String[] arguments) throws IOException, InterruptedException {
    for (int times = 1; times <= 100; times *= 10) {
      Path home = Homes.with(1, 0);
      int side = (int) (45 * Math.sqrt(times));
      String board = Boards.caged(home, side, side);
      int ships = 100 * times;
      time(
          side + " x " + side + " cells, " + ships + " ships",
          home,
          "steer",
          "d",
          "./cabinet",
          "play",
          "escape",
          "--set",
          "board=" + board,
          "--set",
          "hunters=0",
          "--set",
          "ships=" + ships);
    }
    for (int count = 50; count <= 5000; count *= 10) {
      Path home = Homes.with(1, 0);
      Path questions =
          Files.writeString(
              home.resolve("questions.csv"),
              IntStream.range(0, count)
                  .mapToObj(n -> "What comes after " + n + "?," + (n + 1) + "\n")
                  .collect(joining("", "question,answer\n", "")));
      time(
          count + " questions",
          home,
          "> ",
          "look\n",
          "./cabinet",
          "calcula",
          "--plain",
          "--pupil=Pupil",
          "--age=9",
          "--questions=" + questions);
    }
  }

  private static void time(String name, Path home, String awaited, String keys, String... command)
      throws IOException, InterruptedException {
    Samples launch = new Samples();
    Samples memory = new Samples();
    Samples cpu = new Samples();
    for (int round = 0; round < ROUNDS; round++) {
      try (OnPty program = new OnPty(home, command)) {
        launch.add(program.await(awaited));
        double before = program.cpuMillis();
        program.type(keys);
        program.drain(PLAY);
        cpu.add(100 * (program.cpuMillis() - before) / PLAY.toMillis());
        memory.add(program.residentMebibytes());
      }
    }
    System.out.printf(
        Locale.ROOT,
        "%-32s opens in %4.0f ms; then %3.0f MiB resident, %4.1f%% of a core%n",
        name,
        launch.percentile(0.5),
        memory.percentile(0.5),
        cpu.percentile(0.5));
  }
}

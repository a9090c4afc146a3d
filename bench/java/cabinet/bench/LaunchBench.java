package cabinet.bench;

import cabinet.cli.Games;
import cabinet.kernel.Kernel;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;

/** How long {@code ./cabinet} takes to be of use, beside a JVM that only prints a word. */
public final class LaunchBench {
  private static final int ROUNDS = 21;
  private static final int FINISHED = 10_000;
  private static final String JAVA = ProcessHandle.current().info().command().orElseThrow();
  private static final Path NINVADERS = Path.of("/usr/games/ninvaders");
  private static final String BOARD = "src/main/resources/cabinet/games/escape/hive.txt";

  /** The bare JVM. */
  public static final class Hello {
    private Hello() {}

    public static void main(String[] arguments) {
      System.out.println("hello");
    }
  }

  private final Map<String, Samples> results = new LinkedHashMap<>();

  private LaunchBench() {}

  public static void main(String[] arguments) throws IOException {
    LaunchBench bench = new LaunchBench();
    Path small = Homes.with(3, 3);
    Path large = Homes.with(Kernel.MOST_PAUSED - 1 - ROUNDS, FINISHED);
    // The rounds are interleaved, so that a busy moment falls on all alike.
    for (int round = 0; round < ROUNDS; round++) {
      bench.time(
          "bare JVM",
          small,
          "hello",
          JAVA,
          "-cp",
          "target/bench/test-classes",
          Hello.class.getName());
      if (Files.isExecutable(NINVADERS)) {
        bench.time("ninvaders, in C", small, "SPACE", NINVADERS.toString());
      }
      bench.timeConsole("3 saves", small);
      bench.timeConsole("978 saves, 10,000 finished", large);
      bench.time("play snake", large, "READY", "./cabinet", "play", "snake");
      bench.time("resume", large, "Resuming", "./cabinet", "resume", "1");
      bench.time("ps", large, "977", "./cabinet", "ps");
      bench.time("scores", large, "PLACE", "./cabinet", "scores");
      bench.time("escape check", small, "moves", "./cabinet", "escape", "check", BOARD);
      bench.time("--help", small, "Example", "./cabinet", "--help");
    }
    bench.results.forEach((name, samples) -> samples.print(name));
  }

  private void time(String name, Path home, String awaited, String... command) throws IOException {
    try (OnPty program = new OnPty(home, command)) {
      note(name, program.await(awaited));
    }
  }

  /** The screen counts as interactive once a key has moved its highlight. */
  private void timeConsole(String saves, Path home) throws IOException {
    try (OnPty program = new OnPty(home, "./cabinet")) {
      program.await("quit");
      program.type("\033[B");
      note(
          "starting screen answers a key (" + saves + ")",
          program.await(Games.CATALOGUE.games().get(1).title()));
    }
    time("saves are listed (" + saves + ")", home, "2: Escape!", "./cabinet");
  }

  private void note(String name, double millis) {
    results.computeIfAbsent(name, _ -> new Samples()).add(millis);
  }
}

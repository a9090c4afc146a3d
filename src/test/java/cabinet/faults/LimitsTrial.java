package cabinet.faults;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import cabinet.cli.Games;
import cabinet.kernel.Kernel;
import cabinet.kernel.ranking.Seed;
import cabinet.testing.Programs;
import cabinet.testing.TestConsole;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Each limit that the manual states, met and then passed, by the real program with a small heap and
 * little time. The time is the processor's, so that a busy machine makes no difference.
 */
class LimitsTrial {
  private static final String HEAP = "-Xmx256m";
  private static final int SECONDS_TO_WORK = 30;
  private static final int SECONDS_TO_REFUSE = 5;
  private static final int MIB = 1 << 20;

  @TempDir Path home;

  private Programs.Result run(int seconds, String line) {
    ProcessBuilder builder = Programs.cabinet(home, line.split(" ", -1)).directory(home.toFile());
    builder.command(
        Stream.concat(Stream.of("prlimit", "--cpu=" + seconds), builder.command().stream())
            .toList());
    builder.environment().put("JDK_JAVA_OPTIONS", HEAP);
    return Programs.run(builder);
  }

  private void works(String line) {
    Programs.Result result = run(SECONDS_TO_WORK, line);
    assertThat(result.status()).as("%s: %s", line, result.err()).isZero();
  }

  private void isRefused(String line, String cause) {
    Programs.Result result = run(SECONDS_TO_REFUSE, line);
    assertThat(result.err()).as(line).contains("cabinet: ", cause).doesNotContain("\tat ");
    assertThat(result.status()).as(line).isBetween(1, 2);
  }

  private String file(String name, String text) throws IOException {
    Files.writeString(home.resolve(name), text);
    return name;
  }

  private String board(int rows, int columns) throws IOException {
    String corridor = " ".repeat(columns) + "\n";
    return file(
        "board.txt",
        (rows + " x " + columns + " 1\n")
            + ("Y" + corridor.substring(1))
            + corridor.repeat(rows - 2)
            + (corridor.substring(0, columns - 2) + "ZX\n"));
  }

  @Test
  void boards() throws IOException {
    works("escape check " + board(500, 500));
    String crowd = "sim escape --ticks=200 --set=board=board.txt --set=hunters=5000 --set=ships=";
    works(crowd + 5000);
    isRefused(crowd + 5001, "10,000");
    isRefused("escape check " + board(501, 500), "500");
    isRefused("escape check " + board(500, 501), "500");
    isRefused("escape check " + file("lie.txt", "2000000000 x 2000000000 1\nYXZ\n"), "500");
    isRefused("escape check /dev/zero", "4 MiB");
  }

  @Test
  void scripts() throws IOException {
    String level = board(20, 20) + " 1 1 points = 10\n";
    works("escape check " + file("script.txt", level.repeat(1000)));
    isRefused("escape check " + file("script.txt", level.repeat(1001)), "1,000");
    StringBuilder script = new StringBuilder();
    for (int i = 0; i < 17; i++) {
      Files.move(home.resolve(board(500, 500)), home.resolve("b" + i + ".txt"));
      script.append("b").append(i).append(".txt 1 1 points = 10\n");
      if (i == 15) {
        works("sim escape --ticks=10 --set=script=" + file("script.txt", script.toString()));
      }
    }
    isRefused("escape check " + file("script.txt", script.toString()), "4 MiB");
  }

  @Test
  void questions() throws IOException {
    String rows =
        IntStream.range(0, 50_000)
            .mapToObj(i -> i + " + 1," + (i + 1) + ",," + "h".repeat(300) + "\n")
            .collect(Collectors.joining("", "question,answer,skill,hint\n", ""));
    String play = "calcula --plain --pupil=Ada --age=8 --questions=";
    works(play + file("most.csv", rows));
    works("replay 0 --verify");
    isRefused(play + file("more.csv", rows + "1 + 1,2,,\n"), "50,000");
    isRefused(play + file("wide.csv", "1 + 1,2" + ",".repeat(15 * MIB) + "x"), "100,000");
    works(play + file("formatted.csv", "1 + 1,2\n" + ",,,,,,,,,,\n".repeat(MIB)));
    isRefused(play + "/dev/zero", "16 MiB");
  }

  @Test
  void replays() throws IOException {
    String calm = "sim escape --set=ships=0 --set=hunters=0 --set=board=" + board(3, 5);
    works(calm + " --ticks=3456000");
    works(calm + " --ticks=500000 --record=long.replay");
    works("replay long.replay --verify");
    isRefused("replay /dev/zero --verify", "not a Cabinet replay");
    isRefused(
        "replay " + file("big.replay", "Cabinet replay 1\n" + "x".repeat(16 * MIB)), "16 MiB");
    isRefused("replay " + bomb("", 0, 1024), "64 MiB");
    // In CBOR these are lists with no end, of as many empty things as fit within the limit.
    isRefused("replay " + bomb("\u00bfeparts\u009f", 0x40, 63), "damaged");
    isRefused("replay " + bomb("\u00bfemoves\u009f", 0xf6, 63), "damaged");
    isRefused("replay " + bomb("\u00bfisnapshots\u009f", 0xf6, 63), "damaged");
  }

  private String bomb(String start, int filling, int mebibytes) throws IOException {
    byte[] filled = new byte[MIB];
    Arrays.fill(filled, (byte) filling);
    try (OutputStream file = Files.newOutputStream(home.resolve("bomb.replay"))) {
      file.write("Cabinet replay 1\n".getBytes(ISO_8859_1));
      try (OutputStream packed = new GZIPOutputStream(file)) {
        packed.write(start.getBytes(ISO_8859_1));
        for (int i = 0; i < mebibytes; i++) {
          packed.write(filled);
        }
      }
    }
    return "bomb.replay";
  }

  @Test
  void teams() {
    works("lemipc tournament 10 9 9 9 9 9 9 --games=5");
    isRefused("lemipc tournament 33 32", "64");
    isRefused("lemipc tournament 999999999 999999999", "64");
    isRefused("lemipc tournament 2 2 2 2 2 2 2 2", "7");
  }

  @Test
  void pausedGames() {
    try (TestConsole desk = new TestConsole(home, Games.CATALOGUE.get("snake"))) {
      for (int i = 0; i < Kernel.MOST_PAUSED; i++) {
        desk.kernel
            .start(Games.CATALOGUE.get("snake"), Map.of(), Seed.chosen(i), _ -> {})
            .suspend();
      }
    }
    works("ps --json");
    isRefused("calcula --plain --pupil=Ada --age=8", "1,000");
  }

  @Test
  void aPluginsFile() throws IOException {
    works("new Stars");
    Path source = home.resolve("Stars.java");
    Files.writeString(
        source,
        Files.readString(source)
            .replace("List.of()", "List.of(new Option.File(\"sky\", \"A sky\"))"));
    works("add Stars.java");
    works("sim stars --ticks=1 --set=sky=" + file("sky.txt", "*".repeat(MIB)));
    isRefused("sim stars --set=sky=/dev/zero", "1 MiB");
  }
}

package cabinet.bench;

import cabinet.tools.lemipc.Arena;
import cabinet.tools.lemipc.Truce;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** What real games of lem-ipc cost: eight player processes, and a viewer on a terminal. */
public final class LemipcBench {
  /** As long as the average game of four against four. */
  private static final Duration AT_REST = Duration.ofSeconds(39);

  private static final Duration WARM_UP = Duration.ofSeconds(2);

  private LemipcBench() {}

  /** A measurement of a running game. */
  private interface Trial {
    void measure(Truce game, OnPty viewer, List<Process> players)
        throws IOException, InterruptedException;
  }

  public static void main(String[] arguments) throws IOException, InterruptedException {
    Path home = Homes.with(0, 0);
    game(home, 1000, "smart", LemipcBench::atRest);
    game(home, 0, "classic", LemipcBench::flatOut);
    long start = System.nanoTime();
    new ProcessBuilder("./cabinet", "lemipc", "tournament", "smart:4", "classic:4", "--games=2000")
        .inheritIO()
        .start()
        .waitFor();
    print("tournament of 2,000 games", Samples.millisSince(start) / 1000, "s");
  }

  private static Arena arena() {
    return Arena.named("bench-" + ProcessHandle.current().pid());
  }

  private static void game(Path home, int pace, String ai, Trial trial)
      throws IOException, InterruptedException {
    String place = "--arena=" + arena().name();
    List<Process> players = new ArrayList<>();
    try (Truce truce = new Truce(arena(), pace)) {
      for (int i = 0; i < 8; i++) {
        players.add(
            new ProcessBuilder("./cabinet", "lemipc", "" + (i % 2 + 1), place, "--ai=" + ai)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start());
      }
      try (OnPty viewer = new OnPty(home, "./cabinet", "lemipc", "0", place)) {
        truce.begin(players.size());
        viewer.drain(WARM_UP);
        trial.measure(truce, viewer, players);
      }
    } finally {
      for (Process player : players) {
        player.destroy();
        player.waitFor();
      }
      arena().clean();
    }
  }

  private static void atRest(Truce game, OnPty viewer, List<Process> players)
      throws IOException, InterruptedException {
    double before = viewer.cpuMillis() + cpuMillis(players);
    int moves = game.moves();
    viewer.drain(AT_REST);
    double spent = viewer.cpuMillis() + cpuMillis(players) - before;
    print(
        "paced: all nine processes, over " + (game.moves() - moves) + " moves",
        100 * spent / AT_REST.toMillis(),
        "% of a core");
    print("paced: the largest player (PSS)", largestMebibytes(players), "MiB");
  }

  private static void flatOut(Truce game, OnPty viewer, List<Process> players)
      throws IOException, InterruptedException {
    Samples rates = new Samples();
    for (int i = 0; i < 5; i++) {
      long start = System.nanoTime();
      int moves = game.moves();
      viewer.drain(Duration.ofSeconds(1));
      rates.add((game.moves() - moves) * 1000.0 / Samples.millisSince(start));
    }
    print("unpaced: median of five seconds", rates.percentile(0.5), "moves a second");
    print("unpaced: the largest player (PSS)", largestMebibytes(players), "MiB");
  }

  private static double cpuMillis(List<Process> players) throws IOException {
    double millis = 0;
    for (Process player : players) {
      millis += OnPty.cpuMillis(player);
    }
    return millis;
  }

  private static double largestMebibytes(List<Process> players) throws IOException {
    double largest = 0;
    for (Process player : players) {
      String line =
          Files.readAllLines(Path.of("/proc/" + player.pid() + "/smaps_rollup")).stream()
              .filter(entry -> entry.startsWith("Pss:"))
              .findFirst()
              .orElseThrow();
      largest = Math.max(largest, Long.parseLong(line.replaceAll("\\D", "")) / 1024.0);
    }
    return largest;
  }

  private static void print(String name, double value, String unit) {
    System.out.printf(Locale.ROOT, "%-50s %,10.2f %s%n", name, value, unit);
  }
}

package cabinet.bench;

import cabinet.tools.lemipc.IpcArena;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.LongSummaryStatistics;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.Stream;

/** What real games of lem-ipc cost: eight player processes, and a viewer on a terminal. */
public final class LemipcBench {
  private static final int PLAYERS = 8;
  private static final int UNPACED_GAMES = 9;
  private static final Duration WARM_UP = Duration.ofSeconds(2);
  private static final Duration SAMPLE = Duration.ofMillis(100);

  private LemipcBench() {}

  /** A measurement of a game, from its lobby to its end. */
  private interface Trial {
    void measure(OnPty viewer, List<Process> players, Queue<Long> moveTimes)
        throws IOException, InterruptedException;
  }

  public static void main(String[] arguments) throws IOException, InterruptedException {
    Path home = Homes.with(0, 0);
    game(home, 1000, "smart", LemipcBench::atRest);
    Samples rates = new Samples();
    for (int i = 0; i < UNPACED_GAMES; i++) {
      game(
          home,
          0,
          "classic",
          (viewer, players, moveTimes) -> rates.add(flatOut(viewer, players, moveTimes)));
    }
    print(
        "unpaced: median of " + UNPACED_GAMES + " games", rates.percentile(0.5), "moves a second");
    long start = System.nanoTime();
    new ProcessBuilder("./cabinet", "lemipc", "tournament", "smart:4", "classic:4", "--games=2000")
        .inheritIO()
        .start()
        .waitFor();
    print("tournament of 2,000 games", Samples.millisSince(start) / 1000, "s");
  }

  private static void game(Path home, int pace, String ai, Trial trial)
      throws IOException, InterruptedException {
    IpcArena arena = IpcArena.named("bench-" + ProcessHandle.current().pid());
    List<String> options =
        List.of("--arena=" + arena.name(), "--lobby=6", "--pace=" + pace, "--ai=" + ai);
    List<Process> players = new ArrayList<>();
    Queue<Long> moveTimes = new ConcurrentLinkedQueue<>();
    try (OnPty viewer = new OnPty(home, command(0, options))) {
      for (int i = 0; i < PLAYERS; i++) {
        Process player = new ProcessBuilder(command(i % 2 + 1, options)).start();
        players.add(player);
        Thread.ofPlatform()
            .daemon()
            .start(() ->
                player
                    .inputReader()
                    .lines()
                    .filter(line -> line.startsWith("move "))
                    .forEach(_ -> moveTimes.add(System.nanoTime())));
      }
      trial.measure(viewer, players, moveTimes);
    } finally {
      for (Process player : players) {
        player.destroy();
        player.waitFor();
      }
      arena.clean();
    }
  }

  private static String[] command(int team, List<String> options) {
    return Stream.concat(Stream.of("./cabinet", "lemipc", "" + team), options.stream())
        .toArray(String[]::new);
  }

  /** A killed player's process ends, so each one's time is sampled for as long as it lives. */
  private static void atRest(OnPty viewer, List<Process> players, Queue<Long> moveTimes)
      throws IOException, InterruptedException {
    while (moveTimes.isEmpty() && isOn(players)) {
      viewer.drain(SAMPLE);
    }
    viewer.drain(WARM_UP);
    long start = System.nanoTime();
    int moves = moveTimes.size();
    double[] cpuMillis = new double[PLAYERS];
    sample(players, cpuMillis);
    double before = viewer.cpuMillis() + Arrays.stream(cpuMillis).sum();
    double mebibytes = 0;
    while (isOn(players)) {
      mebibytes = Math.max(mebibytes, sample(players, cpuMillis));
      viewer.drain(SAMPLE);
    }
    double spent = viewer.cpuMillis() + Arrays.stream(cpuMillis).sum() - before;
    print(
        "paced: all nine processes, over " + (moveTimes.size() - moves) + " moves",
        100 * spent / Samples.millisSince(start),
        "% of a core");
    print("paced: the largest player (PSS)", mebibytes, "MiB");
  }

  /** The moves a second, from a game's first move to its last. */
  private static double flatOut(OnPty viewer, List<Process> players, Queue<Long> moveTimes)
      throws IOException, InterruptedException {
    while (isOn(players)) {
      viewer.drain(SAMPLE);
    }
    LongSummaryStatistics times = moveTimes.stream().mapToLong(time -> time).summaryStatistics();
    return (times.getCount() - 1) * 1e9 / (times.getMax() - times.getMin());
  }

  private static boolean isOn(List<Process> players) {
    return players.stream().anyMatch(Process::isAlive);
  }

  /** Brings each player's processor time up to date, and returns the largest one's MiB. */
  private static double sample(List<Process> players, double[] cpuMillis) {
    double largest = 0;
    for (int i = 0; i < players.size(); i++) {
      try {
        cpuMillis[i] = Math.max(cpuMillis[i], OnPty.cpuMillis(players.get(i)));
        for (String line :
            Files.readAllLines(Path.of("/proc/" + players.get(i).pid() + "/smaps_rollup"))) {
          if (line.startsWith("Pss:")) {
            largest = Math.max(largest, Long.parseLong(line.replaceAll("\\D", "")) / 1024.0);
          }
        }
      } catch (IOException | UncheckedIOException ended) {
        // Its last sample stands.
      }
    }
    return largest;
  }

  private static void print(String name, double value, String unit) {
    System.out.printf(Locale.ROOT, "%-50s %,10.2f %s%n", name, value, unit);
  }
}

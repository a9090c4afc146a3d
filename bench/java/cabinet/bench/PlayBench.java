package cabinet.bench;

import cabinet.kernel.Kernel;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;

/**
 * A game being played and saved, as its terminal sees it: when each frame arrives, and the memory
 * held. {@code MINUTES=60} in the environment makes it last.
 */
public final class PlayBench {
  private static final double TICK_MILLIS = 150;

  private PlayBench() {}

  public static void main(String[] arguments) throws IOException, InterruptedException {
    int minutes = Integer.parseInt(System.getenv().getOrDefault("MINUTES", "1"));
    Path home = Homes.with(Kernel.MOST_PAUSED - 1, 0);
    String board = "board=" + Boards.caged(home, 20, 78);
    try (OnPty game =
        new OnPty(home, "./cabinet", "play", "escape", "--set", board, "--set", "ships=100")) {
      game.await("X");
      game.type("d");
      game.drain(Duration.ofSeconds(3));
      game.read();
      long first = System.nanoTime();
      for (int minute = 1; minute <= minutes; minute++) {
        List<Double> offsets = new ArrayList<>();
        while (Samples.millisSince(first) < 60_000.0 * minute) {
          game.read();
          offsets.add(Math.IEEEremainder(Samples.millisSince(first), TICK_MILLIS));
        }
        report(minute, offsets, game.residentMebibytes());
      }
    }
  }

  /** The earliest frame of the minute marks the beat. If that moves, the game has drifted. */
  private static void report(int minute, List<Double> offsets, double mebibytes) {
    double beat = Collections.min(offsets);
    Samples late = new Samples();
    offsets.forEach(offset -> late.add(offset - beat));
    System.out.printf(
        Locale.ROOT,
        "minute %d: frames late by %.2f ms (median), %.2f ms (p99); beat at %+.2f ms; %.0f MiB resident%n",
        minute,
        late.percentile(0.5),
        late.percentile(0.99),
        beat,
        mebibytes);
  }
}

package cabinet.bench;

import cabinet.kernel.Kernel;
import java.io.IOException;
import java.time.Duration;
import java.util.Locale;
import java.util.function.IntFunction;

/**
 * The starting screen and Calcula through a real terminal: from a key to its frame, and the cost of
 * waiting.
 */
public final class ConsoleBench {
  private static final int KEYS = 600;
  private static final Duration IDLE = Duration.ofSeconds(30);

  private ConsoleBench() {}

  public static void main(String[] arguments) throws IOException, InterruptedException {
    try (OnPty console = new OnPty(Homes.with(Kernel.MOST_PAUSED, 0), "./cabinet")) {
      console.await("2: Escape!");
      console.drain(Duration.ofSeconds(1));
      time(console, key -> key % 2 == 0 ? "\033[B" : "\033[A").print("key to screen, in the games");
      time(console, key -> key == 0 ? "\033[C" : "\033[B")
          .print("key to screen, through 1,000 saves with previews");
      console.drain(Duration.ofSeconds(2));
      double before = console.cpuMillis();
      long bytes = console.drain(IDLE);
      System.out.printf(
          Locale.ROOT,
          "idle for %d s: %d bytes, %.3f%% of a core, %.0f MiB resident%n",
          IDLE.toSeconds(),
          bytes,
          100 * (console.cpuMillis() - before) / IDLE.toMillis(),
          console.residentMebibytes());
    }
    try (OnPty calcula =
        new OnPty(Homes.with(0, 0), "./cabinet", "calcula", "--pupil=Pupil", "--age=9")) {
      calcula.await("Tally Meadow");
      calcula.type("g");
      calcula.drain(Duration.ofSeconds(1));
      time(calcula, key -> key % 2 == 0 ? "o" : "\177").print("key to screen, typing in Calcula");
    }
  }

  private static Samples time(OnPty console, IntFunction<String> keys)
      throws IOException, InterruptedException {
    Samples samples = new Samples();
    for (int key = 0; key < KEYS; key++) {
      long pressed = System.nanoTime();
      console.type(keys.apply(key));
      console.read();
      samples.add(Samples.millisSince(pressed));
      console.drain(Duration.ofMillis(10));
    }
    return samples;
  }
}

package cabinet.command;

import java.io.PrintStream;
import java.time.Duration;
import java.util.Optional;
import java.util.function.DoubleConsumer;

/** A bar on standard error that fills as work is done. Off a terminal it is one plain line. */
public final class ProgressBar implements DoubleConsumer, AutoCloseable {
  private static final int WIDTH = 30;
  private static final Duration SLOW = Duration.ofSeconds(1);

  private final PrintStream err;
  private final boolean redraws;
  private final String label;
  private final long dueAt;
  private boolean begun;
  private int percent;

  public ProgressBar(PrintStream err, String label) {
    this(err, label, Duration.ZERO);
    accept(0);
  }

  private ProgressBar(PrintStream err, String label, Duration delay) {
    this.err = err;
    this.label = label;
    redraws = Optional.ofNullable(System.console()).filter(java.io.Console::isTerminal).isPresent();
    dueAt = System.nanoTime() + delay.toNanos();
  }

  /** A bar that appears only once the work has kept somebody waiting. */
  public static ProgressBar ifSlow(PrintStream err, String label) {
    return new ProgressBar(err, label, SLOW);
  }

  @Override
  public void accept(double share) {
    int now = (int) (100 * share);
    if (begun ? now <= percent : System.nanoTime() - dueAt < 0) {
      return;
    }
    int filled = now * WIDTH / 100;
    if (redraws) {
      err.print(
          "\r" + label + " [" + "#".repeat(filled) + " ".repeat(WIDTH - filled) + "] " + now + "%");
    } else {
      err.print((begun ? "" : label + " [") + "#".repeat(filled - percent * WIDTH / 100));
    }
    err.flush();
    begun = true;
    percent = now;
  }

  @Override
  public void close() {
    if (begun) {
      err.println(redraws ? "" : "]");
    }
  }
}

package cabinet.cli;

import java.io.PrintStream;
import java.util.Optional;
import java.util.function.DoubleConsumer;

/** A bar on standard error that fills as work is done. Off a terminal it is one plain line. */
final class ProgressBar implements DoubleConsumer, AutoCloseable {
  private static final int WIDTH = 30;

  private final PrintStream err;
  private final boolean redraws;
  private final String label;
  private int shown;

  ProgressBar(PrintStream err, String label) {
    this.err = err;
    this.label = label;
    redraws = Optional.ofNullable(System.console()).filter(java.io.Console::isTerminal).isPresent();
    err.print(label + " [");
    err.flush();
  }

  @Override
  public void accept(double share) {
    int filled = (int) (share * WIDTH);
    if (filled > shown) {
      err.print(
          redraws
              ? "\r"
                  + label
                  + " ["
                  + "#".repeat(filled)
                  + " ".repeat(WIDTH - filled)
                  + "] "
                  + (int) (100 * share)
                  + "%"
              : "#".repeat(filled - shown));
      err.flush();
      shown = filled;
    }
  }

  @Override
  public void close() {
    err.println(redraws ? "" : "]");
  }
}

package cabinet.console;

import java.util.concurrent.TimeUnit;

/**
 * Beats on a fixed grid, so that they never drift. After a stall the grid starts anew, with no
 * burst.
 */
public final class Ticker {
  private final Console console;
  private long due;

  public Ticker(Console console) {
    this.console = console;
    due = console.now();
  }

  public long due() {
    return due;
  }

  /** Makes the next beat fall so long from now. */
  public void restart(long millis) {
    due = console.after(millis);
  }

  /** Takes the beat that is due, and sets the next one so long after it. */
  public void beat(long millis) {
    due += TimeUnit.MILLISECONDS.toNanos(millis);
    if (due <= console.now()) {
      restart(millis);
    }
  }
}

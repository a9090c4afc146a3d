package cabinet.kernel;

import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;

/**
 * Beats on a fixed grid, so that they never drift. After a stall the grid starts anew, with no
 * burst.
 */
public final class Ticker {
  private final LongSupplier clock;
  private long due;

  /** A ticker on a clock that counts nanoseconds. */
  public Ticker(LongSupplier clock) {
    this.clock = clock;
    due = clock.getAsLong();
  }

  public long due() {
    return due;
  }

  /** Makes the next beat fall so long from now. */
  public void restart(long millis) {
    due = clock.getAsLong() + TimeUnit.MILLISECONDS.toNanos(millis);
  }

  /** Takes the beat that is due, and sets the next one so long after it. */
  public void beat(long millis) {
    due += TimeUnit.MILLISECONDS.toNanos(millis);
    if (due <= clock.getAsLong()) {
      restart(millis);
    }
  }
}

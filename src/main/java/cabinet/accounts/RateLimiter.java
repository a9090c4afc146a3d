package cabinet.accounts;

import java.time.Duration;
import java.util.function.LongSupplier;

/** Allows so many of something in a period, refilling evenly. */
public final class RateLimiter {
  private final double capacity;
  private final double perNano;
  private final LongSupplier clock;
  private double level;
  private long filledAt;

  public RateLimiter(int capacity, Duration period, LongSupplier clock) {
    this.capacity = capacity;
    this.clock = clock;
    perNano = (double) capacity / period.toNanos();
    level = capacity;
    filledAt = clock.getAsLong();
  }

  /** Takes so many, if they are there, and says whether they were. */
  public synchronized boolean take(int count) {
    refill();
    boolean enough = level >= count;
    level -= enough ? count : 0;
    return enough;
  }

  public synchronized boolean isFull() {
    refill();
    return level == capacity;
  }

  private void refill() {
    long now = clock.getAsLong();
    level = Math.min(capacity, level + (now - filledAt) * perNano);
    filledAt = now;
  }
}

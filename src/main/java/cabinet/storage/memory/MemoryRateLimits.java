package cabinet.storage.memory;

import cabinet.accounts.RateLimitStore;
import cabinet.accounts.RateLimiter;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongSupplier;

/** Allowances in this process alone. One that is untouched or has refilled is not kept. */
public final class MemoryRateLimits implements RateLimitStore {
  private final LongSupplier clock;
  private final Map<String, RateLimiter> limiters = new HashMap<>();
  private int sizeAfterTidying;

  /** A store on a clock that counts nanoseconds. */
  public MemoryRateLimits(LongSupplier clock) {
    this.clock = clock;
  }

  @Override
  public synchronized boolean take(String name, int most, Duration period) {
    if (limiters.size() > 2 * sizeAfterTidying) {
      limiters.values().removeIf(RateLimiter::isFull);
      sizeAfterTidying = limiters.size();
    }
    return limiters.computeIfAbsent(name, _ -> new RateLimiter(most, period, clock)).take(1);
  }

  @Override
  public synchronized void refund(String name) {
    Optional.ofNullable(limiters.get(name)).ifPresent(limiter -> limiter.take(-1));
  }
}

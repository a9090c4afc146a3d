package cabinet.host;

import static java.util.Objects.requireNonNull;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;

/**
 * Wakes all who wait for the same moment with one timer. A timer for each would rouse the JVM's
 * timing thread at every tick of every game, which costs a full host an eighth of its time.
 */
final class TickTimer {
  private final Map<Long, List<Runnable>> sleepers = new HashMap<>();

  /** Runs something brief at that time of {@link System#nanoTime}, or soon if it has passed. */
  synchronized void wakeAt(long time, Runnable sleeper) {
    sleepers.computeIfAbsent(time, this::setBell).add(sleeper);
  }

  private List<Runnable> setBell(long time) {
    CompletableFuture.delayedExecutor(time - System.nanoTime(), NANOSECONDS, Runnable::run)
        .execute(() -> takeSleepers(time).forEach(Runnable::run));
    return new ArrayList<>();
  }

  private synchronized List<Runnable> takeSleepers(long time) {
    return requireNonNull(sleepers.remove(time));
  }
}

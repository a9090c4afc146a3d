package cabinet.host;

import cabinet.api.Refusal;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;

/** Counts connections, from the moment that they are made, in all and by address. */
public final class ConnectionLimiter {
  private final Limits limits;
  private final Map<String, Integer> byAddress = new HashMap<>();
  private int total;

  ConnectionLimiter(Limits limits) {
    this.limits = limits;
  }

  /**
   * Lets a connection in, or refuses it. Run the result when it closes; more than once is harmless.
   */
  public synchronized Runnable enter(String address) {
    if (total >= limits.connections()) {
      throw new Refusal("This arcade is full. Try again in a while.");
    }
    if (byAddress.getOrDefault(address, 0) >= limits.connectionsPerAddress()) {
      throw new Refusal(
          "There are too many connections from your address. Close one, and try again.");
    }
    total++;
    byAddress.merge(address, 1, Integer::sum);
    AtomicBoolean left = new AtomicBoolean();
    return () -> {
      if (!left.getAndSet(true)) {
        leave(address);
      }
    };
  }

  private synchronized void leave(String address) {
    total--;
    byAddress.computeIfPresent(address, (_, count) -> count == 1 ? null : count - 1);
  }
}

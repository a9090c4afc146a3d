package cabinet.accounts;

import java.time.Duration;

/** Counts how often things are done, wherever they are asked for. */
public interface RateLimitStore {
  /** Takes one from a named allowance of so many in a period, and says whether there was one. */
  boolean take(String name, int most, Duration period);

  /** Puts back one that has turned out not to count. */
  void refund(String name);
}

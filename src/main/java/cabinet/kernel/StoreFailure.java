package cabinet.kernel;

import cabinet.api.Refusal;

/** The store could not read or write. What it held before is still whole. */
public final class StoreFailure extends Refusal {
  private final boolean permanent;

  public StoreFailure(String message, Throwable cause) {
    super(message, cause);
    permanent = false;
  }

  /** A failure that no waiting will mend, so that the console should not carry on. */
  public StoreFailure(String message) {
    super(message);
    permanent = true;
  }

  public boolean isPermanent() {
    return permanent;
  }
}

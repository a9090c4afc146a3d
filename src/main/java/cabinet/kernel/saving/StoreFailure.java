package cabinet.kernel.saving;

import cabinet.api.Refusal;

/** The store could not read or write. What it held before is still whole. */
public final class StoreFailure extends Refusal {
  /** What stands in the way, which tells what else may still work. */
  public enum Kind {
    /** Something about this one request. */
    REJECTED,
    /** Something that holds up every write, such as a full disk. */
    UNAVAILABLE,
    /** The saves must be upgraded, and an older release is still using them. */
    IN_OLDER_HANDS,
    /** The saves are a newer release's. No waiting will mend that. */
    TOO_NEW
  }

  /** All that a host's player is told of any failure. */
  public static final String IN_PUBLIC = "The host cannot save games just now.";

  private final Kind kind;

  public StoreFailure(Kind kind, String message, Throwable cause) {
    super(message, cause);
    this.kind = kind;
  }

  public StoreFailure(Kind kind, String message) {
    super(message);
    this.kind = kind;
  }

  public Kind kind() {
    return kind;
  }

  /** Whether the console should not carry on. */
  public boolean isPermanent() {
    return kind == Kind.TOO_NEW;
  }
}

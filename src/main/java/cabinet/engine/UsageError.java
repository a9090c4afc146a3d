package cabinet.engine;

import cabinet.api.Refusal;

/** A refusal of something that was asked for wrongly, such as an option that does not exist. */
public final class UsageError extends Refusal {
  public UsageError(String message) {
    super(message);
  }
}

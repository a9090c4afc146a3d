package cabinet.kernel;

import cabinet.api.Refusal;

/** A refusal of something that was asked for wrongly, such as an option that does not exist. */
public final class Misuse extends Refusal {
  public Misuse(String message) {
    super(message);
  }
}

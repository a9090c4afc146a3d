package cabinet.contract;

import cabinet.api.Refusal;

/** A game has broken the contract. The message says how, and what to do about it. */
public final class Breach extends Refusal {
  Breach(String message) {
    super(message);
  }

  Breach(String message, Throwable cause) {
    super(message, cause);
  }
}

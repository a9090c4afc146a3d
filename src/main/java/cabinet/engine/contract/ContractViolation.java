package cabinet.engine.contract;

import cabinet.api.Refusal;

/** A game has broken the contract. The message says how, and what to do about it. */
public final class ContractViolation extends Refusal {
  ContractViolation(String message) {
    super(message);
  }

  ContractViolation(String message, Throwable cause) {
    super(message, cause);
  }
}

package cabinet.api;

/** A request that cannot be met. The message names the cause in words meant for the user. */
public class Refusal extends RuntimeException {
  public Refusal(String message) {
    super(message);
  }

  public Refusal(String message, Throwable cause) {
    super(message, cause);
  }

  /** The message, safe to show whatever file or name it quotes. */
  @Override
  public String getMessage() {
    return Text.printable(String.valueOf(super.getMessage()));
  }
}

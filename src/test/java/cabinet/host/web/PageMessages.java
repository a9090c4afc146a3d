package cabinet.host.web;

import cabinet.api.Input;
import java.util.Optional;

/** Opens the reader of the page's messages to the fuzzer. */
public final class PageMessages {
  private PageMessages() {}

  public static Optional<Input> read(String message) {
    return PageInput.read(message);
  }
}

package cabinet.host.web;

import cabinet.api.Input;
import cabinet.api.Input.Pointer;
import cabinet.api.Key;
import cabinet.api.Text;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads what the page sends: {@code down 97}, {@code up -1}, {@code mouse DRAG 3.5 9.1}, {@code
 * paste text}.
 */
final class PageInput {
  private static final Pattern KEY = Pattern.compile("(down|up) (-?[0-9]{1,7})(?: ([0-9]{1,3}))?");
  private static final Pattern MOUSE =
      Pattern.compile(
          "mouse (MOVE|DOWN|DRAG|UP) (-?[0-9]{1,3}(?:\\.[0-9]{1,3})?) (-?[0-9]{1,3}(?:\\.[0-9]{1,3})?)");
  private static final String PASTE = "paste ";

  private PageInput() {}

  /** The input in a message. Anything else is passed over. */
  static Optional<Input> read(String message) {
    Matcher key = KEY.matcher(message);
    if (key.matches()) {
      return Optional.of(Integer.parseInt(key.group(2)))
          .filter(code -> code <= Character.MAX_CODE_POINT)
          .map(code ->
              code < 0 || key.group(3) == null
                  ? new Key(code)
                  : Key.typing(code, Integer.parseInt(key.group(3))))
          .map(known -> key.group(1).equals("down") ? known.press() : new Input.Release(known));
    }
    Matcher mouse = MOUSE.matcher(message);
    if (mouse.matches()) {
      return Optional.of(
          new Pointer(
              Pointer.Action.valueOf(mouse.group(1)),
              Double.parseDouble(mouse.group(2)),
              Double.parseDouble(mouse.group(3))));
    }
    return message.startsWith(PASTE)
        ? Optional.of(
            new Input.Paste(
                Text.printable(message.substring(PASTE.length()).replaceAll("\\s", " ").strip())))
        : Optional.empty();
  }
}

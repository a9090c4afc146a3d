package cabinet.cli.play;

import cabinet.api.Key;
import cabinet.api.Text;
import cabinet.engine.Simulation.Keystroke;
import cabinet.engine.UsageError;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads the keys of a headless run: {@code 0:a,7:up}. */
final class Keystrokes {
  private static final Pattern ENTRY =
      Pattern.compile("\\s*([0-9]{1,18})\\s*:(.+)", Pattern.DOTALL);
  private static final Map<String, Key> NAMED =
      Map.of(
          "up",
          Key.UP,
          "down",
          Key.DOWN,
          "left",
          Key.LEFT,
          "right",
          Key.RIGHT,
          "space",
          Key.SPACE,
          "enter",
          Key.ENTER,
          "backspace",
          Key.BACKSPACE,
          "comma",
          new Key(','));

  private Keystrokes() {}

  static List<Keystroke> parse(String list) {
    return Stream.of(list.split(",", -1))
        .filter(entry -> !entry.isBlank())
        .map(Keystrokes::keystroke)
        .toList();
  }

  private static Keystroke keystroke(String entry) {
    Matcher parts = ENTRY.matcher(entry);
    if (!parts.matches()) {
      throw new UsageError("--keys takes TICK:KEY, as in 0:a,7:up; '" + entry + "' is not that.");
    }
    String name = parts.group(2).isBlank() ? " " : parts.group(2).strip();
    Key key =
        name.codePointCount(0, name.length()) == 1
            ? new Key(name.codePointAt(0))
            : NAMED.get(Text.lower(name));
    if (key == null) {
      throw new UsageError(
          "There is no key called '"
              + name
              + "'. Give one character, or one of "
              + String.join(", ", new TreeSet<>(NAMED.keySet()))
              + ".");
    }
    return new Keystroke(Long.parseLong(parts.group(1)), key);
  }
}

package cabinet.games.calcula.text;

import static java.util.Objects.requireNonNull;

import cabinet.api.Text;
import cabinet.games.calcula.maths.Notation;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * All of Calcula's text and art, from its resources. A file has {@code [sections]} of {@code field:
 * line}; a field may repeat, and a line that starts with a bar adds a row to the field before it.
 */
public final class CalculaText {
  private static final Map<String, List<String>> LINES = new TreeMap<>();

  static {
    for (String file : List.of("words.txt", "creatures.txt", "portraits.txt")) {
      read(Text.resource(CalculaText.class, file));
    }
  }

  private CalculaText() {}

  /** The lines under a key such as {@code shop.welcome}. */
  public static List<String> lines(String key) {
    return requireNonNull(LINES.get(key), key);
  }

  public static String of(String key, Object... values) {
    return Notation.fill(lines(key).getFirst(), values);
  }

  /** The lines under a key that need not be there. */
  public static List<String> linesIfAny(String key) {
    return LINES.getOrDefault(key, List.of());
  }

  private static void read(String text) {
    String section = "";
    List<String> field = new ArrayList<>();
    for (String line : Text.lines(text).toList()) {
      if (line.startsWith("[")) {
        section = line.substring(1, line.indexOf(']'));
      } else if (line.startsWith("|")) {
        field.add(line.substring(1));
      } else if (!line.isBlank() && !line.startsWith("#")) {
        int colon = line.indexOf(':');
        field =
            LINES.computeIfAbsent(section + "." + line.substring(0, colon), _ -> new ArrayList<>());
        if (colon + 1 < line.length()) {
          field.add(line.substring(colon + 1).strip());
        }
      }
    }
  }
}

package cabinet.api;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Locale;
import java.util.stream.Stream;

/** Words and numbers as Cabinet writes them, the same in every locale. */
public final class Text {
  /** Stands in for a character that could command a terminal or reorder a line. */
  public static final char UNPRINTABLE = '?';

  private Text() {}

  /** A text file that is packed beside the given class. */
  public static String resource(Class<?> neighbour, String name) {
    try (InputStream stream = neighbour.getResourceAsStream(name)) {
      return new String(requireNonNull(stream, name).readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** What {@link String#lines} gives, which a browser's Java lacks. */
  public static Stream<String> lines(String text) {
    return Stream.iterate(0, start -> start < text.length(), start -> nextLine(text, start))
        .map(start -> text.substring(start, endOfLine(text, start)));
  }

  private static int endOfLine(String text, int start) {
    int end = start;
    while (end < text.length() && text.charAt(end) != '\n' && text.charAt(end) != '\r') {
      end++;
    }
    return end;
  }

  private static int nextLine(String text, int start) {
    int end = endOfLine(text, start);
    return end + (text.startsWith("\r\n", end) ? 2 : 1);
  }

  public static boolean isPrintable(int character) {
    return switch (Character.getType(character)) {
      case Character.CONTROL,
          Character.FORMAT,
          Character.SURROGATE,
          Character.UNASSIGNED,
          Character.LINE_SEPARATOR,
          Character.PARAGRAPH_SEPARATOR ->
          false;
      default -> true;
    };
  }

  /** The text with every control character replaced, line breaks too. */
  public static String printable(String text) {
    StringBuilder safe = new StringBuilder(text.length());
    text.codePoints().forEach(c -> safe.appendCodePoint(isPrintable(c) ? c : UNPRINTABLE));
    return safe.toString();
  }

  public static String lower(String text) {
    return text.toLowerCase(Locale.ROOT);
  }

  /** A number with commas between its thousands. */
  public static String number(long value) {
    StringBuilder digits = new StringBuilder(Long.toString(value));
    for (int at = digits.length() - 3; at > (value < 0 ? 1 : 0); at -= 3) {
      digits.insert(at, ',');
    }
    return digits.toString();
  }

  /** A number with its noun: "1 ship", "2 ships". */
  public static String count(long value, String noun) {
    return number(value) + " " + noun + (value == 1 ? "" : "s");
  }

  /** A length of time as 0:07 or 1:02:03. */
  public static String clock(long millis) {
    long seconds = millis / 1000;
    long minutes = seconds / 60;
    String start =
        minutes < 60 ? Long.toString(minutes) : minutes / 60 + ":" + twoDigits(minutes % 60);
    return start + ":" + twoDigits(seconds % 60);
  }

  private static String twoDigits(long value) {
    return (value < 10 ? "0" : "") + value;
  }
}

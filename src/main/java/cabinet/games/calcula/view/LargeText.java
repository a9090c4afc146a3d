package cabinet.games.calcula.view;

import static java.util.stream.Collectors.joining;

import cabinet.api.Canvas;
import cabinet.api.Colour;
import cabinet.api.Style;
import cabinet.games.calcula.text.CalculaText;

/** Writes a short sum or a headline three rows high, so that it can be read from across a table. */
final class LargeText {
  static final int ROWS = 3;

  private LargeText() {}

  /** Whether the text can be written large on this canvas. */
  static boolean fits(Canvas canvas, String text) {
    return canvas.hasUnicode()
        && text.chars().allMatch(c -> c == ' ' || CalculaText.of("large.letters").indexOf(c) >= 0)
        && rowOf(text, 0).length() <= canvas.columns();
  }

  /** Writes centred text from the given row down, in small letters if large ones do not fit. */
  static void write(Canvas canvas, int row, String text, Colour colour) {
    if (!fits(canvas, text)) {
      canvas.centred(row + 1, text, Style.of(colour).bold());
      return;
    }
    for (int line = 0; line < ROWS; line++) {
      String top = rowOf(text, 2 * line);
      String bottom = rowOf(text, 2 * line + 1);
      StringBuilder blocks = new StringBuilder();
      for (int x = 0; x < top.length(); x++) {
        blocks.append(
            " ▄▀█".charAt((top.charAt(x) == '#' ? 2 : 0) + (bottom.charAt(x) == '#' ? 1 : 0)));
      }
      canvas.centred(row + line, blocks.toString(), Style.of(colour));
    }
  }

  /** One row of the text's dots. The alphabet's rows keep a space between letters. */
  private static String rowOf(String text, int y) {
    String[] alphabet = CalculaText.lines("large.dots").get(y).split(" ", -1);
    String letters = CalculaText.of("large.letters");
    return text.chars()
        .mapToObj(c -> c == ' ' ? "." : alphabet[letters.indexOf(c)])
        .collect(joining(" "));
  }
}

package cabinet.games.calcula.view;

import cabinet.api.Canvas;
import cabinet.api.Colour;
import cabinet.api.Size;
import cabinet.api.Style;
import cabinet.games.calcula.text.CalculaText;
import java.util.List;

/** Paints somebody in square dots, or as a sketch in letters where there is no colour. */
final class Portrait {
  static final Size SIZE = new Size(13, 28);

  /** The letters of {@code portraits.txt}, and the colour of each. */
  private static final String LETTERS = "kwsdrRoyYgGlbBcvVpPnNt";

  private static final int[] COLOURS = {
    16, 231, 250, 241, 196, 124, 208, 226, 178, 77, 22, 156, 33, 19, 159, 135, 91, 218, 205, 130,
    94, 223
  };

  private static final int HORIZON = 21;

  private Portrait() {}

  static void draw(Canvas canvas, String subject, RegionPalette palette) {
    if (!canvas.hasColour() || !canvas.hasUnicode()) {
      sketch(canvas, CalculaText.lines(subject + ".sketch"), Style.of(palette.accent()));
      return;
    }
    int height = 2 * canvas.rows();
    for (int y = 0; y < height; y++) {
      for (int x = 0; x < canvas.columns(); x++) {
        canvas.dot(y, x, y < HORIZON ? palette.sky() : palette.ground());
      }
    }
    List<String> half = CalculaText.lines(subject + ".dots");
    int middle = canvas.columns() / 2;
    for (int row = 0; row < half.size(); row++) {
      String dots = half.get(row);
      for (int out = 0; out < dots.length(); out++) {
        int letter = LETTERS.indexOf(dots.charAt(dots.length() - 1 - out));
        if (letter >= 0) {
          int y = height - 2 - half.size() + row;
          canvas.dot(y, middle - 1 - out, new Colour(COLOURS[letter]));
          canvas.dot(y, middle + out, new Colour(COLOURS[letter]));
        }
      }
    }
  }

  private static void sketch(Canvas canvas, List<String> rows, Style style) {
    canvas.border(Style.FAINT);
    int width = rows.stream().mapToInt(String::length).max().orElseThrow();
    Canvas middle = canvas.middle(new Size(rows.size(), width));
    for (int row = 0; row < rows.size(); row++) {
      middle.text(row, 0, rows.get(row), style);
    }
  }
}

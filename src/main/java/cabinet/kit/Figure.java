package cabinet.kit;

import cabinet.api.Canvas;
import cabinet.api.Colour;
import cabinet.api.Style;
import java.util.List;

/**
 * A small picture in coloured dots, with a likeness in glyphs for screens that cannot show them.
 */
public final class Figure {
  private final List<String> dots;
  private final List<String> glyphs;
  private final List<Colour> palette;

  /**
   * Both drawings have their rows separated by {@code |}. Among the dots, {@code #} is the colour
   * given when drawing, a digit is that colour of the palette, and anything else is clear.
   */
  public Figure(String dots, String glyphs, Colour... palette) {
    this.dots = List.of(dots.split("\\|", -1));
    this.glyphs = List.of(glyphs.split("\\|", -1));
    this.palette = List.of(palette);
  }

  /** Draws it with its top left at the given dot. */
  public void draw(Canvas canvas, int y, int x, Colour colour) {
    if (Field.showsDots(canvas)) {
      drawDots(canvas, y, x, colour);
      return;
    }
    int top = Math.floorDiv(y + (dots.size() - 2 * glyphs.size() + 2) / 2, 2);
    for (int row = 0; row < glyphs.size(); row++) {
      String line = glyphs.get(row);
      int indent = line.length() - line.stripLeading().length();
      canvas.text(top + row, x + indent, line.strip(), Style.of(colour).bold());
    }
  }

  private void drawDots(Canvas canvas, int y, int x, Colour colour) {
    for (int row = 0; row < dots.size(); row++) {
      String line = dots.get(row);
      for (int column = 0; column < line.length(); column++) {
        char dot = line.charAt(column);
        if (dot == '#' || (dot >= '0' && dot <= '9')) {
          canvas.dot(y + row, x + column, dot == '#' ? colour : palette.get(dot - '0'));
        }
      }
    }
  }
}

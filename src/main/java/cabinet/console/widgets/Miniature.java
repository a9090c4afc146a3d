package cabinet.console.widgets;

import cabinet.api.Canvas;
import cabinet.api.Colour;
import cabinet.api.Style;
import cabinet.render.Cells;
import cabinet.render.Frame;
import java.util.HashMap;
import java.util.Map;

/**
 * A standard screen at half size, less its status line and hints. Of the cells that shrink into
 * one, the rarest wins, so a lone player still shows among the walls.
 */
public final class Miniature {
  private final Frame screen;
  private final Map<Long, Integer> counts = new HashMap<>();

  public Miniature(Frame screen) {
    this.screen = screen;
    for (long cell : screen.cells()) {
      counts.merge(cell, 1, Integer::sum);
    }
  }

  public void draw(Canvas canvas) {
    for (int row = 0; row < canvas.rows(); row++) {
      for (int column = 0; column < canvas.columns(); column++) {
        long upper = rarestOfPair(2 * row + 1, 2 * column);
        long lower = rarestOfPair(2 * row + 2, 2 * column);
        if (canvas.hasColour() && canvas.hasUnicode()) {
          canvas.dot(2 * row, column, colourOf(upper));
          canvas.dot(2 * row + 1, column, colourOf(lower));
        } else {
          long cell = rarer(upper, lower);
          canvas.put(row, column, glyphOf(cell), Style.of(colourOf(cell)));
        }
      }
    }
  }

  private long rarestOfPair(int row, int column) {
    return rarer(screen.cell(row, column), screen.cell(row, column + 1));
  }

  private long rarer(long one, long other) {
    return counts.getOrDefault(other, 0) < counts.getOrDefault(one, 0) ? other : one;
  }

  /** The colour that the eye takes from a cell: its paper if that stands out, or else its ink. */
  private static Colour colourOf(long cell) {
    boolean inked =
        Cells.has(cell, Cells.INVERSE) || (Cells.glyph(cell) != ' ' && isDark(Cells.paper(cell)));
    return new Colour(inked ? Cells.ink(cell) : Cells.paper(cell));
  }

  private static int glyphOf(long cell) {
    boolean blank = Cells.glyph(cell) == ' ' || Cells.glyph(cell) == Cells.CONTINUATION;
    return !blank ? Cells.glyph(cell) : isDark(Cells.paper(cell)) ? ' ' : 'o';
  }

  private static boolean isDark(int colour) {
    return (new Colour(colour).rgb() & 0xc0c0c0) == 0;
  }
}

package cabinet.games.escape;

import cabinet.api.Canvas;
import cabinet.api.Cell;
import cabinet.api.Colour;
import cabinet.api.Style;

/** Draws a board's walls and goal. The start and the spawn spots are not shown. */
public final class BoardPainter {
  private static final Style GOAL = Style.of(Colour.LIME).on(Colour.BLACK).bold().inverse();
  static final Colour FLOOR = new Colour(234);

  /** A wall's ink and paper. Each level takes the next pair. */
  private static final int[][] WALLS = {
    {31, 24}, {35, 29}, {98, 61}, {137, 94}, {37, 30}, {133, 90}, {67, 60}, {131, 88}
  };

  private BoardPainter() {}

  /** Draws the part of a board whose top left cell is given, as far as the canvas reaches. */
  public static void draw(Canvas canvas, Board board, Cell corner, int level) {
    int[] colours = WALLS[level % WALLS.length];
    Style wall = Style.of(new Colour(colours[0])).on(new Colour(colours[1]));
    Style lettering = Style.of(Colour.WHITE).on(new Colour(colours[1]));
    Style floor = Style.PLAIN.on(FLOOR);
    for (int row = 0; row < canvas.rows(); row++) {
      for (int column = 0; column < canvas.columns(); column++) {
        char glyph = board.glyphAt(new Cell(corner.row() + row, corner.column() + column));
        boolean fitsOneCell = glyph < 0x7f || canvas.widthOf(String.valueOf(glyph)) == 1;
        canvas.put(
            row,
            column,
            fitsOneCell ? glyph : '#',
            glyph == ' ' ? floor : glyph == '#' ? wall : lettering);
      }
    }
    canvas.put(
        board.goal().row() - corner.row(), board.goal().column() - corner.column(), 'X', GOAL);
  }
}

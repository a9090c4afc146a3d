package cabinet.kit;

import cabinet.api.Canvas;
import cabinet.api.Cell;
import cabinet.api.Colour;
import cabinet.api.Size;
import cabinet.api.Style;
import java.util.List;

/** A walled arena of tiles two columns wide, so that speeds look the same across as down. */
public final class Tiles {
  public static final Size SIZE = new Size(20, 38);

  private Tiles() {}

  /** Paints one tile, or the wall at row or column -1 or just past the end. */
  public static void paint(Canvas field, Cell tile, String glyphs, Style style) {
    field.text(tile.row() + 1, 2 * tile.column() + 2, glyphs, style);
  }

  /** Lays the floor in two alternating shades, and builds the wall round it. */
  public static void ground(Canvas field, Style wall, Colour floor, Colour otherFloor) {
    field.backdrop(List.of(wall, floor, otherFloor), blank -> lay(blank, wall, floor, otherFloor));
  }

  private static void lay(Canvas field, Style wall, Colour floor, Colour otherFloor) {
    field.fill('#', wall);
    Style[] shades = {Style.PLAIN.on(floor), Style.PLAIN.on(otherFloor)};
    for (int row = 0; row < SIZE.rows(); row++) {
      for (int column = 0; column < 2 * SIZE.columns(); column++) {
        field.put(row + 1, column + 2, ' ', shades[(row + column / 2) % 2]);
      }
    }
  }

  /** The dot in the middle of a tile, for {@link Effects}. */
  public static Cell dotOf(Cell tile) {
    return new Cell(2 * tile.row() + 2, 2 * tile.column() + 2);
  }
}

package cabinet.kit;

import cabinet.api.Action;
import cabinet.api.Cell;
import cabinet.api.Direction;
import cabinet.api.Observation;
import cabinet.api.Size;
import java.util.List;
import java.util.function.Predicate;

/** The terms that the arcade games' observations share. */
public final class Observations {
  private static final Size WALLED = new Size(Tiles.SIZE.rows() + 2, Tiles.SIZE.columns() + 2);

  private Observations() {}

  /** A heading by the name of the action that steers that way. */
  public static String heading(Direction way) {
    return Action.toward(way, "").name();
  }

  /** One of the {@link Tiles}, counted from the corner of their border so that none is negative. */
  public static Cell tile(Cell tile) {
    return new Cell(tile.row() + 1, tile.column() + 1);
  }

  public static List<Cell> tiles(List<Cell> tiles) {
    return tiles.stream().map(Observations::tile).toList();
  }

  /** The border round the {@link Tiles}, and those of them that are walls. */
  public static List<Cell> walls(Predicate<Cell> isWall) {
    return WALLED
        .cells()
        .map(cell -> new Cell(cell.row() - 1, cell.column() - 1))
        .filter(tile -> !Tiles.SIZE.contains(tile) || isWall.test(tile))
        .map(Observations::tile)
        .toList();
  }

  /** Something that moves at a slant. */
  public static Observation moving(Cell at, int down, int across) {
    return new Observation().with("at", at).with("speed", List.of(down, across));
  }
}

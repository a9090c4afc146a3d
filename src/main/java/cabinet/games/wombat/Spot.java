package cabinet.games.wombat;

import cabinet.api.Cell;
import cabinet.api.Direction;

/** A point of a maze. A tile is {@value #TILE} units across. */
public record Spot(int x, int y) {
  public static final int TILE = 128;

  public static Spot middleOf(Cell tile) {
    return new Spot(tile.column() * TILE + TILE / 2, tile.row() * TILE + TILE / 2);
  }

  public Cell tile() {
    return new Cell(Math.floorDiv(y, TILE), Math.floorDiv(x, TILE));
  }

  Spot moved(Direction way, int distance) {
    return new Spot(x + way.columns() * distance, y + way.rows() * distance);
  }

  /** How far this lies beyond the middle of its tile, looking the given way. */
  int pastMiddle(Direction way) {
    Spot middle = middleOf(tile());
    return (x - middle.x) * way.columns() + (y - middle.y) * way.rows();
  }

  /** The way in which another point mostly lies. */
  Direction wayTo(Spot other) {
    if (Math.abs(other.x - x) >= Math.abs(other.y - y)) {
      return other.x < x ? Direction.WEST : Direction.EAST;
    }
    return other.y < y ? Direction.NORTH : Direction.SOUTH;
  }

  /** The distance along the grid's lines. */
  int walkTo(Spot other) {
    return Math.abs(x - other.x) + Math.abs(y - other.y);
  }

  /** Whether the straight line to another point is no longer than the given distance. */
  public boolean isWithin(int distance, Spot other) {
    return (x - other.x) * (x - other.x) + (y - other.y) * (y - other.y) <= distance * distance;
  }
}

package cabinet.api;

import java.util.List;

/** A heading on a grid whose rows count downwards. */
public enum Direction {
  NORTH(-1, 0),
  EAST(0, 1),
  SOUTH(1, 0),
  WEST(0, -1);

  public static final List<Direction> ALL = List.of(values());

  private static final Direction[] CLOCKWISE = values();

  private final int rows;
  private final int columns;

  Direction(int rows, int columns) {
    this.rows = rows;
    this.columns = columns;
  }

  /** What one step this way adds to the row. */
  public int rows() {
    return rows;
  }

  /** What one step this way adds to the column. */
  public int columns() {
    return columns;
  }

  public Direction right() {
    return turned(1);
  }

  public Direction reverse() {
    return turned(2);
  }

  public Direction left() {
    return turned(3);
  }

  @SuppressWarnings("EnumOrdinal") // They are declared clockwise, and the number is never stored.
  private Direction turned(int quarters) {
    return CLOCKWISE[(ordinal() + quarters) & 3];
  }
}

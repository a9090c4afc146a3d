package cabinet.games.letters;

import cabinet.api.Cell;
import cabinet.api.Direction;
import cabinet.kit.Field;

/**
 * A place and a speed on a field that wraps both ways. Nothing slows it but a thrust the other way.
 */
final class Flight {
  static final int MOST_THRUSTS = 4;

  /** A row is twice as many units as a column, so one thrust looks the same either way. */
  static final int COLUMN = 4;

  static final int ROW = 2 * COLUMN;
  static final int WIDTH = COLUMN * Field.SIZE.columns();
  static final int HEIGHT = ROW * Field.SIZE.rows();

  int y;
  int x;

  /**
   * In thrusts, each of which is a unit a tick. The most is a column a tick, so no cell is skipped.
   */
  int down;

  int across;

  Flight(int row, int column) {
    y = row * ROW + ROW / 2;
    x = column * COLUMN + COLUMN / 2;
  }

  int row() {
    return y / ROW;
  }

  int column() {
    return x / COLUMN;
  }

  Cell cell() {
    return new Cell(row(), column());
  }

  void thrust(Direction way) {
    down = Math.clamp((long) down + way.rows(), -MOST_THRUSTS, MOST_THRUSTS);
    across = Math.clamp((long) across + way.columns(), -MOST_THRUSTS, MOST_THRUSTS);
  }

  void coast() {
    y = Math.floorMod(y + down, HEIGHT);
    x = Math.floorMod(x + across, WIDTH);
  }

  /** Whether this, so many columns wide, shares a cell with another. */
  boolean overlaps(int width, Flight other, int otherWidth) {
    int ahead = Math.floorMod(other.column() - column(), Field.SIZE.columns());
    return row() == other.row() && (ahead < width || Field.SIZE.columns() - ahead < otherWidth);
  }
}

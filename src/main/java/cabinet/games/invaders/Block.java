package cabinet.games.invaders;

import cabinet.api.Cell;
import cabinet.kit.Field;
import java.util.Arrays;
import java.util.Optional;

/** The rigid block of invaders. Only the living turn it, fire from it, or land. */
final class Block {
  static final int ROWS = 5;
  static final int COLUMNS = 11;
  static final int WIDTH = 5;
  static final int HEIGHT = 3;

  private static final int ROW_PITCH = 4;
  private static final int COLUMN_PITCH = 6;
  private static final int DROP = 2;
  private static final int FIRST_LEFT = 7;

  /** For each column, a bit for each living invader, the top row lowest. */
  final int[] living = new int[COLUMNS];

  int top;
  int left = FIRST_LEFT;
  int heading = 1;
  int waited;

  Block(int wave) {
    top = firstTop(wave);
    Arrays.fill(living, (1 << ROWS) - 1);
  }

  private static int firstTop(int wave) {
    return 4 + DROP * Math.min(wave - 1, 4);
  }

  /** Whether it has marched an odd number of times. Each march is one dot or one drop. */
  boolean isOnOddStep(int wave) {
    return (left - FIRST_LEFT + (top - firstTop(wave)) / DROP) % 2 != 0;
  }

  static int pointsFor(int row) {
    return row == 0 ? 30 : row <= 2 ? 20 : 10;
  }

  boolean isAlive(int row, int column) {
    return (living[column] & (1 << row)) != 0;
  }

  int count() {
    int count = 0;
    for (int column : living) {
      count += Integer.bitCount(column);
    }
    return count;
  }

  int yOf(int row) {
    return top + row * ROW_PITCH;
  }

  int xOf(int column) {
    return left + column * COLUMN_PITCH;
  }

  Cell middleOf(Cell invader) {
    return new Cell(yOf(invader.row()) + HEIGHT / 2, xOf(invader.column()) + WIDTH / 2);
  }

  /** The row of a column's lowest invader, or -1. */
  int lowestIn(int column) {
    return 31 - Integer.numberOfLeadingZeros(living[column]);
  }

  /** The dot just below the lowest living invader. */
  int bottom() {
    int bottom = 0;
    for (int column = 0; column < COLUMNS; column++) {
      bottom = living[column] == 0 ? bottom : Math.max(bottom, yOf(lowestIn(column)) + HEIGHT);
    }
    return bottom;
  }

  /** The row and column of the living invader that covers a dot. */
  Optional<Cell> at(int y, int x) {
    int row = Math.floorDiv(y - top, ROW_PITCH);
    int column = Math.floorDiv(x - left, COLUMN_PITCH);
    boolean inside = row >= 0 && row < ROWS && column >= 0 && column < COLUMNS;
    return inside && isAlive(row, column) && y - yOf(row) < HEIGHT && x - xOf(column) < WIDTH
        ? Optional.of(new Cell(row, column))
        : Optional.empty();
  }

  void kill(Cell invader) {
    living[invader.column()] &= ~(1 << invader.row());
  }

  /** One dot sideways or, at the edge, a drop and a turn. */
  void march() {
    for (int column = 0; column < COLUMNS; column++) {
      int x = xOf(column) + heading;
      if (living[column] != 0 && (x < 0 || x + WIDTH > Field.WIDTH)) {
        top += DROP;
        heading = -heading;
        return;
      }
    }
    left += heading;
  }
}

package cabinet.games.tracer;

import cabinet.api.Cell;
import cabinet.api.Direction;
import cabinet.kit.Tiles;
import java.util.function.Consumer;
import java.util.stream.LongStream;

/** The arrows on the grid: who left each tile, and which way. */
final class Trails {
  static final int ROWS = Tiles.SIZE.rows();

  private static final long WHOLE_ROW = (1L << Tiles.SIZE.columns()) - 1;

  /** For each tile, 0, or else 1 + 4 x the rider + the heading. */
  private final byte[] marks = new byte[Tiles.SIZE.area()];

  /** A bit for each taken tile of each row, so that riders can weigh up whole rows at once. */
  private final long[] taken = new long[ROWS];

  boolean isFree(Cell tile) {
    return Tiles.SIZE.contains(tile) && marks[Tiles.SIZE.indexOf(tile)] == 0;
  }

  long freeIn(int row) {
    return ~taken[row] & WHOLE_ROW;
  }

  void forEachTaken(Consumer<Cell> action) {
    for (int row = 0; row < ROWS; row++) {
      for (long rest = taken[row]; rest != 0; rest &= rest - 1) {
        action.accept(new Cell(row, Long.numberOfTrailingZeros(rest)));
      }
    }
  }

  int count() {
    return LongStream.of(taken).mapToInt(Long::bitCount).sum();
  }

  void stamp(Cell tile, int rider, Direction way) {
    marks[Tiles.SIZE.indexOf(tile)] = (byte) (1 + 4 * rider + Direction.ALL.indexOf(way));
    taken[tile.row()] |= 1L << tile.column();
  }

  int riderAt(Cell tile) {
    return (marks[Tiles.SIZE.indexOf(tile)] - 1) / 4;
  }

  Direction wayAt(Cell tile) {
    return Direction.ALL.get((marks[Tiles.SIZE.indexOf(tile)] - 1) % 4);
  }
}

package cabinet.games.tracer;

import cabinet.api.Cell;
import java.util.Arrays;
import java.util.List;

/** Measures the free grid, with a row of tiles in each {@code long}. */
final class Territory {
  private Territory() {}

  /** How many tiles can be reached from a free one. */
  static int room(Trails trails, Cell start) {
    long[] reached = new long[Trails.ROWS + 2];
    reached[start.row() + 1] = 1L << start.column();
    int count = 0;
    for (int before = -1; count > before; ) {
      before = count;
      count = 0;
      for (int row = 1; row <= Trails.ROWS; row++) {
        spread(reached, row, trails);
      }
      for (int row = Trails.ROWS; row >= 1; row--) {
        count += Long.bitCount(spread(reached, row, trails));
      }
    }
    return count;
  }

  /** How many more tiles a rider at the start gets to first than all the rivals together do. */
  static int lead(Trails trails, Cell start, List<Cell> rivals) {
    long[] free = new long[Trails.ROWS + 2];
    long[] mine = new long[Trails.ROWS + 2];
    long[] theirs = new long[Trails.ROWS + 2];
    Arrays.setAll(free, row -> row == 0 || row > Trails.ROWS ? 0 : trails.freeIn(row - 1));
    mine[start.row() + 1] = 1L << start.column();
    free[start.row() + 1] &= ~mine[start.row() + 1];
    rivals.forEach(rival -> theirs[rival.row() + 1] |= 1L << rival.column());
    int lead = 0;
    for (int gained = 1; gained > 0; ) {
      int lost = advance(theirs, free);
      int won = advance(mine, free);
      lead += won - lost;
      gained = won + lost;
    }
    return lead;
  }

  /** Takes a row's share from its neighbours, and runs it along the row both ways. */
  private static long spread(long[] reached, int row, Trails trails) {
    long free = trails.freeIn(row - 1);
    long seeds = (reached[row - 1] | reached[row] | reached[row + 1]) & free;
    if (seeds != reached[row] || Long.bitCount(seeds) == 1) {
      reached[row] =
          runUp(seeds, free) | Long.reverse(runUp(Long.reverse(seeds), Long.reverse(free)));
    }
    return reached[row];
  }

  /** Adding a seed to its run of free bits carries through to the run's high end. */
  private static long runUp(long seeds, long free) {
    return (((seeds + free) ^ free) | seeds) & free;
  }

  /** Moves a frontier one tile outwards into the free tiles, and counts those that it takes. */
  private static int advance(long[] frontier, long[] free) {
    int count = 0;
    long above = 0;
    for (int row = 1; row <= Trails.ROWS; row++) {
      long here = frontier[row];
      frontier[row] = (above | frontier[row + 1] | here << 1 | here >>> 1) & free[row];
      free[row] &= ~frontier[row];
      count += Long.bitCount(frontier[row]);
      above = here;
    }
    return count;
  }
}

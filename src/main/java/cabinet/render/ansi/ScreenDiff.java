package cabinet.render.ansi;

import cabinet.api.Size;
import cabinet.render.Cells;
import java.util.Arrays;

/** What a terminal shows, what it should show, and the cells in which the two differ. */
final class ScreenDiff {
  /** Equal to no cell. */
  static final long UNKNOWN = -1;

  final int rows;
  final int columns;

  /** Reduced cells in reading order. The arrays are shared, not copied, for speed. */
  final long[] wanted;

  final long[] shown;

  /** The places that differ, in reading order, and where each row's begin among them. */
  final int[] changes;

  private final int[] rowStarts;

  /** The last frame as it was painted, so that only the cells that change are reduced. */
  private final long[] painted;

  private int wideWanted;
  private boolean showsWide;

  ScreenDiff(Size size) {
    rows = size.rows();
    columns = size.columns();
    painted = new long[size.area()];
    wanted = new long[size.area()];
    shown = new long[size.area()];
    changes = new int[size.area()];
    rowStarts = new int[rows + 1];
    Arrays.fill(painted, UNKNOWN);
    Arrays.fill(shown, UNKNOWN);
  }

  /** The index in {@link #changes} of a row's first. The row after the last gives their number. */
  int firstChange(int row) {
    return rowStarts[row];
  }

  int changesIn(int row) {
    return rowStarts[row + 1] - rowStarts[row];
  }

  /** Whether the terminal may be showing a wide character. */
  boolean showsWide() {
    return showsWide;
  }

  /** Takes in the next frame's cells. All earlier changes must have been shown. */
  void want(long[] cells, Gamut gamut) {
    showsWide = wideWanted > 0;
    int count = 0;
    for (int at = mismatch(cells, painted, 0);
        at < cells.length;
        at = mismatch(cells, painted, at + 1)) {
      wideWanted += (isContinuation(cells[at]) ? 1 : 0) - (isContinuation(painted[at]) ? 1 : 0);
      painted[at] = cells[at];
      wanted[at] = gamut.reduce(cells[at]);
      if (wanted[at] != shown[at]) {
        changes[count++] = at;
      }
    }
    findRowStarts(count);
  }

  /** Finds the changes anew, after part of what is shown has moved. */
  void compare() {
    int count = 0;
    for (int at = mismatch(wanted, shown, 0);
        at < shown.length;
        at = mismatch(wanted, shown, at + 1)) {
      changes[count++] = at;
    }
    findRowStarts(count);
  }

  /** The next place at which two pictures differ, or their end. */
  private static int mismatch(long[] one, long[] other, int from) {
    int same = Arrays.mismatch(one, from, one.length, other, from, one.length);
    return same < 0 ? one.length : from + same;
  }

  private void findRowStarts(int count) {
    int i = 0;
    for (int row = 1; row <= rows; row++) {
      while (i < count && changes[i] < row * columns) {
        i++;
      }
      rowStarts[row] = i;
    }
  }

  /**
   * The move, in steps of so many cells, that would put right most of the changes in some rows; 0
   * if none comes near. This is quick, but only a hint: it ignores the cells that the move would
   * spoil.
   */
  int likeliestSlide(int fromRow, int toRow, int step, int farthest) {
    int end = rowStarts[toRow];
    int best = 0;
    int fewest = (end - rowStarts[fromRow]) / 4 + 1;
    for (int by = 1; by <= farthest; by = by > 0 ? -by : 1 - by) {
      int left = 0;
      for (int i = rowStarts[fromRow]; i < end && left < fewest; i++) {
        int source = changes[i] - by * step;
        left += source >= 0 && source < shown.length && wanted[changes[i]] == shown[source] ? 0 : 1;
      }
      if (left < fewest) {
        fewest = left;
        best = by;
      }
    }
    return best;
  }

  /** Takes note that the cells between two places have moved within them. */
  void slide(int from, int to, int by) {
    int gap = Math.abs(by);
    System.arraycopy(
        shown, by > 0 ? from : from + gap, shown, by > 0 ? from + gap : from, to - from - gap);
    // Terminals differ in the colour that they give to the gap.
    Arrays.fill(shown, by > 0 ? from : to - gap, by > 0 ? from + gap : to, UNKNOWN);
  }

  static boolean isContinuation(long cell) {
    return Cells.glyph(cell) == Cells.CONTINUATION;
  }
}

package cabinet.render.ansi;

/**
 * Has the terminal move part of a row sideways, where that leaves less to print. It deletes cells
 * at one end before it inserts them at the other, so nothing is pushed out into a wider window.
 */
final class Shifter {
  private static final int FARTHEST = 2;

  /** In cells: about what a shift costs, alone and just below another. */
  private static final int PRICE = 6;

  private static final int FOLLOWING_PRICE = 2;

  /** Shifts wait until there are this many, since like commands on neighbouring rows are cheap. */
  private static final int BATCH = 64;

  private final OutputBuffer ink;
  private final TerminalCursor cursor;
  private final BestStretch part = new BestStretch();

  /** For each shift whose cells are still to be inserted: where, and how many. */
  private final int[] places = new int[BATCH];

  private final int[] widths = new int[BATCH];
  private int count;

  Shifter(OutputBuffer ink, TerminalCursor cursor) {
    this.ink = ink;
    this.cursor = cursor;
  }

  void shift(ScreenDiff picture) {
    // Terminals disagree on what becomes of a wide character that is cut.
    if (picture.showsWide()) {
      return;
    }
    int lastShifted = -1;
    for (int row = 0; row < picture.rows; row++) {
      int price = lastShifted >= 0 && row - lastShifted <= 2 ? FOLLOWING_PRICE : PRICE;
      if (picture.changesIn(row) > price) {
        int by = picture.likeliestSlide(row, row + 1, 1, FARTHEST);
        if (by != 0 && findPart(picture, row, by) > price) {
          delete(picture, row, by);
          lastShifted = row;
        }
      }
    }
    if (lastShifted >= 0) {
      insert(picture);
      picture.compare();
    }
  }

  /** Finds the part of a row that gains most by a shift, and returns how many cells it saves. */
  private int findPart(ScreenDiff picture, int row, int by) {
    long[] wanted = picture.wanted;
    long[] shown = picture.shown;
    int start = row * picture.columns;
    int end = start + picture.columns;
    part.beginAt(start + Math.max(0, by));
    for (int at = part.from; at < end + Math.min(0, by); at++) {
      part.add(at, (wanted[at] == shown[at - by] ? 1 : 0) - (wanted[at] == shown[at] ? 1 : 0));
    }
    return part.gain;
  }

  private void delete(ScreenDiff picture, int row, int by) {
    int from = part.from - Math.max(0, by);
    int to = part.to - Math.min(0, by);
    int width = Math.abs(by);
    cursor.moveTo(row, (by > 0 ? to - width : from) - row * picture.columns);
    ink.command(width, 'P');
    picture.slide(from, to, by);
    if (by > 0 || to < (row + 1) * picture.columns) {
      places[count] = by > 0 ? from : to - width;
      widths[count++] = width;
      if (count == BATCH) {
        insert(picture);
      }
    }
  }

  private void insert(ScreenDiff picture) {
    for (int i = 0; i < count; i++) {
      cursor.moveTo(places[i] / picture.columns, places[i] % picture.columns);
      ink.command(widths[i], '@');
    }
    count = 0;
  }
}

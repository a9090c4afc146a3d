package cabinet.render.ansi;

/**
 * Has the terminal move a band of rows up or down, where that leaves less to print. It deletes and
 * inserts lines, so no scrolling region is left behind by a link that drops.
 */
final class Scroller {
  private static final int FARTHEST = 1;

  /** In cells: about what the commands and the new row cost. */
  private static final int PRICE = 40;

  private final OutputBuffer ink;
  private final TerminalCursor cursor;
  private final BestStretch band = new BestStretch();

  Scroller(OutputBuffer ink, TerminalCursor cursor) {
    this.ink = ink;
    this.cursor = cursor;
  }

  void scroll(ScreenDiff picture) {
    int changes = picture.firstChange(picture.rows);
    if (changes <= PRICE) {
      return;
    }
    int by = picture.likeliestSlide(0, picture.rows, picture.columns, FARTHEST);
    if (by == 0) {
      return;
    }
    int first = Math.max(0, by);
    band.beginAt(first);
    for (int row = first; row < picture.rows + Math.min(0, by); row++) {
      band.add(row, picture.changesIn(row) - changesAfter(picture, row, by));
    }
    if (band.gain > PRICE) {
      int top = band.from - Math.max(0, by);
      int bottom = band.to - Math.min(0, by);
      int rows = Math.abs(by);
      cursor.moveTo(by > 0 ? bottom - rows : top, 0);
      ink.command(rows, 'M');
      cursor.moveTo(by > 0 ? top : bottom - rows, 0);
      ink.command(rows, 'L');
      picture.slide(top * picture.columns, bottom * picture.columns, by * picture.columns);
      picture.compare();
    }
  }

  private static int changesAfter(ScreenDiff picture, int row, int by) {
    int count = 0;
    int offset = by * picture.columns;
    for (int at = row * picture.columns; at < (row + 1) * picture.columns; at++) {
      count += picture.wanted[at] == picture.shown[at - offset] ? 0 : 1;
    }
    return count;
  }
}

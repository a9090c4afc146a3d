package cabinet.render.ansi;

import cabinet.render.Cells;

/**
 * Prints a picture's changes. It cuts them into strokes, which are runs of neighbours in at most
 * two colours, and takes those in the order that needs few changes of colour.
 */
final class RunPrinter {
  /** So many strokes are ordered at once. A set of them is a {@code long}, with a bit for each. */
  private static final int BATCH = Long.SIZE;

  /** Printing this many unchanged cells again is no longer than stepping over them. */
  private static final int LONGEST_REPRINT = 3;

  private static final class Stroke {
    int row;
    int from;
    int to;

    /** The two are equal while it has one colour. */
    int first;

    int second;

    /** Lengthens the stroke by a cell, if that brings no third colour. */
    boolean take(long cell) {
      int other =
          first != second ? second : Cells.ink(cell) != first ? Cells.ink(cell) : Cells.paper(cell);
      boolean fits =
          (Cells.ink(cell) == first || Cells.ink(cell) == other)
              && (Cells.paper(cell) == first || Cells.paper(cell) == other);
      if (fits) {
        second = other;
        to++;
      }
      return fits;
    }
  }

  private final TerminalCursor cursor;
  private final TextAttributes pen;
  private final Stroke[] waiting = new Stroke[BATCH];
  private int count;

  /** By colour, the waiting strokes that have it first, and second. */
  private final long[] byFirst = new long[TextAttributes.COLOURS];

  private final long[] bySecond = new long[TextAttributes.COLOURS];

  RunPrinter(TerminalCursor cursor, TextAttributes pen) {
    this.cursor = cursor;
    this.pen = pen;
    for (int i = 0; i < BATCH; i++) {
      waiting[i] = new Stroke();
    }
  }

  void print(ScreenDiff picture) {
    for (int row = 0; row < picture.rows; row++) {
      int end = picture.firstChange(row + 1);
      for (int i = picture.firstChange(row); i < end; ) {
        if (count == BATCH) {
          flush(picture);
        }
        Stroke stroke = waiting[count++];
        stroke.row = row;
        stroke.from = picture.changes[i++];
        stroke.to = stroke.from + 1;
        stroke.first = Cells.paper(picture.wanted[stroke.from]);
        stroke.second = Cells.ink(picture.wanted[stroke.from]);
        while (i < end
            && picture.changes[i] == stroke.to
            && stroke.take(picture.wanted[stroke.to])) {
          i++;
        }
      }
    }
    flush(picture);
  }

  private void flush(ScreenDiff picture) {
    long left = 0;
    long plain = 0;
    for (int i = 0; i < count; i++) {
      byFirst[waiting[i].first] |= 1L << i;
      bySecond[waiting[i].second] |= 1L << i;
      left |= 1L << i;
      plain |= waiting[i].first == waiting[i].second ? 1L << i : 0;
    }
    for (int next = 0; left != 0; left &= ~(1L << next)) {
      long first = byFirst[pen.ink()] | byFirst[pen.paper()];
      long second = bySecond[pen.ink()] | bySecond[pen.paper()];
      long needNoColour = first & second;
      long needOne = first | second | (plain & left);
      long cheapest = needNoColour != 0 ? needNoColour : needOne != 0 ? needOne : left;
      // Of those, the next in reading order, going round.
      next = (next + Long.numberOfTrailingZeros(Long.rotateRight(cheapest, next))) % BATCH;
      Stroke stroke = waiting[next];
      byFirst[stroke.first] &= ~(1L << next);
      bySecond[stroke.second] &= ~(1L << next);
      print(picture, stroke);
    }
    count = 0;
  }

  private void print(ScreenDiff picture, Stroke stroke) {
    long[] wanted = picture.wanted;
    int rowStart = stroke.row * picture.columns;
    int rowEnd = rowStart + picture.columns;
    boolean inPlace = false;
    for (int at = stroke.from; at < stroke.to; at++) {
      long cell = wanted[at];
      picture.shown[at] = cell;
      if (ScreenDiff.isContinuation(cell)) {
        continue;
      }
      if (!inPlace) {
        travel(picture, stroke.row, at - rowStart);
      }
      pen.print(cell, Cells.paper(cell) == stroke.first ? stroke.second : stroke.first);
      cursor.advance();
      // Terminals disagree on where the cursor is after the edge, a mark or a wide character.
      inPlace =
          at + 1 < rowEnd && Cells.mark(cell) == 0 && !ScreenDiff.isContinuation(wanted[at + 1]);
      if (!inPlace) {
        cursor.forgetColumn();
      }
    }
  }

  private void travel(ScreenDiff picture, int row, int column) {
    int at = row * picture.columns + column;
    int gap = cursor.gapTo(row, column);
    boolean reprint = gap >= 0 && gap <= LONGEST_REPRINT;
    for (int i = at - gap; reprint && i < at; i++) {
      reprint = pen.printsInOneByte(picture.wanted[i]);
    }
    if (reprint) {
      for (int i = at - gap; i < at; i++) {
        pen.print(picture.wanted[i], Cells.paper(picture.wanted[i]));
        cursor.advance();
      }
    } else {
      cursor.moveTo(row, column);
    }
  }
}

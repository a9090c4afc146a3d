package cabinet.terminal;

import cabinet.frame.Cells;
import cabinet.frame.Look;

/** A terminal's cursor and pen as we last left them, and the fewest bytes that change each. */
final class Printhead {
  private static final int UNKNOWN = -1;
  private static final int ATTRIBUTES = Cells.BOLD | Cells.INVERSE;

  private final Ink ink;
  private final Look.Colours colours;
  private int row = UNKNOWN;
  private int column;
  private int pen = UNKNOWN;

  Printhead(Ink ink, Look.Colours colours) {
    this.ink = ink;
    this.colours = colours;
  }

  void forget() {
    forgetPlace();
    pen = UNKNOWN;
  }

  void forgetPlace() {
    row = UNKNOWN;
  }

  /** How many cells to the left of the given one the cursor is, or -1 if it is anywhere else. */
  int gapTo(int toRow, int toColumn) {
    return row == toRow && column <= toColumn ? toColumn - column : -1;
  }

  /** Whether a cell can be printed with no change of pen. A blank has no use for ink. */
  boolean suits(long cell) {
    int matters = isBlank(cell) ? Cells.pen(0, 0xff, Cells.INVERSE) : -1;
    return pen != UNKNOWN && ((pen ^ Cells.pen(cell)) & matters) == 0;
  }

  static boolean isBlank(long cell) {
    return Cells.glyph(cell) == ' ' && Cells.mark(cell) == 0 && !Cells.has(cell, Cells.INVERSE);
  }

  void print(long cell, int width) {
    if (!suits(cell)) {
      changePen(
          isBlank(cell) && pen != UNKNOWN
              ? Cells.pen(pen & 0xff, Cells.paper(cell), pen & Cells.BOLD)
              : Cells.pen(cell));
    }
    ink.character(Cells.glyph(cell));
    column++;
    if (Cells.mark(cell) != 0) {
      ink.character(Cells.mark(cell));
    }
    // Terminals disagree on how far such characters move the cursor, so it is not relied on.
    if (width > 1 || Cells.mark(cell) != 0) {
      forgetPlace();
    }
  }

  void moveTo(int toRow, int toColumn) {
    int down = toRow - row;
    int across = toColumn - column;
    int absolute = 3 + digits(toRow + 1) + (toColumn == 0 ? 0 : 1 + digits(toColumn + 1));
    if (row == UNKNOWN || verticalCost(down) + horizontalCost(across, toColumn) >= absolute) {
      ink.csi().number(toRow + 1);
      if (toColumn > 0) {
        ink.add(';').number(toColumn + 1);
      }
      ink.add('H');
    } else {
      shift(down, '\n', down > 0, down > 0 ? 'B' : 'A');
      if (toColumn == 0 && across != 0) {
        ink.add('\r');
      } else {
        shift(across, '\b', across < 0, across < 0 ? 'D' : 'C');
      }
    }
    row = toRow;
    column = toColumn;
  }

  /** Moves along one axis: a byte a cell where there is such a byte and that is shorter. */
  private void shift(int by, char control, boolean controlGoesThatWay, char command) {
    int cells = Math.abs(by);
    if (controlGoesThatWay && cells < sequenceCost(cells)) {
      for (int i = 0; i < cells; i++) {
        ink.add(control);
      }
    } else if (cells > 1) {
      ink.csi().number(cells).add(command);
    } else if (cells == 1) {
      ink.csi().add(command);
    }
  }

  private static int verticalCost(int down) {
    return down >= 0 ? Math.min(down, sequenceCost(down)) : sequenceCost(-down);
  }

  private static int horizontalCost(int across, int toColumn) {
    return across > 0
        ? sequenceCost(across)
        : Math.min(toColumn == 0 ? 1 : sequenceCost(-across), -across);
  }

  private static int sequenceCost(int count) {
    return count == 1 ? 3 : 3 + digits(count);
  }

  private static int digits(int value) {
    return value < 10 ? 1 : value < 100 ? 2 : 3;
  }

  private void changePen(int next) {
    ink.csi();
    int changed = pen == UNKNOWN ? ~ATTRIBUTES | next : pen ^ next;
    if (pen == UNKNOWN || (colours == Look.Colours.NONE && (pen & ~next) != 0)) {
      // The oldest terminals can only turn attributes off all at once.
      ink.ascii("0;");
      changed = ~ATTRIBUTES | next;
    }
    if ((changed & Cells.BOLD) != 0) {
      ink.ascii((next & Cells.BOLD) != 0 ? "1;" : "22;");
    }
    if ((changed & Cells.INVERSE) != 0) {
      ink.ascii((next & Cells.INVERSE) != 0 ? "7;" : "27;");
    }
    if ((changed & 0xff) != 0) {
      colour(30, next & 0xff);
    }
    if ((changed & 0xff00) != 0) {
      colour(40, (next >> 8) & 0xff);
    }
    ink.endWith('m');
    pen = next;
  }

  private void colour(int base, int index) {
    switch (colours) {
      case FULL -> ink.number(base + 8).ascii(";5;").number(index).add(';');
      case SIXTEEN -> ink.number(index < 8 ? base + index : base + 52 + index).add(';');
      case NONE -> {}
    }
  }
}

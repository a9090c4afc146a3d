package cabinet.render.ansi;

/** Where we last left a terminal's cursor, and the fewest bytes that move it. */
final class TerminalCursor {
  private static final int UNKNOWN = -1;

  private final OutputBuffer ink;

  /** Whether the terminal can go to a column by its number, which a VT100 cannot. */
  private final boolean addressesColumns;

  private int row = UNKNOWN;
  private int column = UNKNOWN;

  TerminalCursor(OutputBuffer ink, boolean addressesColumns) {
    this.ink = ink;
    this.addressesColumns = addressesColumns;
  }

  void forget() {
    row = UNKNOWN;
  }

  void forgetColumn() {
    column = UNKNOWN;
  }

  /** Takes note of a character that was printed. */
  void advance() {
    column++;
  }

  /** How many cells to the left of the given one the cursor is; negative if it is anywhere else. */
  int gapTo(int toRow, int toColumn) {
    return row == toRow && column != UNKNOWN ? toColumn - column : -1;
  }

  void moveTo(int toRow, int toColumn) {
    int down = toRow - row;
    int across = toColumn - column;
    // A Windows console also returns the carriage at a line feed, so one is sent only where that
    // makes no difference: at the margin, or before the column is named.
    int commanded = down == 0 ? 0 : cost(Math.abs(down));
    int fed = down > 0 ? Math.min(down, commanded) : commanded;
    int sideways =
        column == UNKNOWN ? 99 : across > 0 ? cost(across) : Math.min(-across, cost(-across));
    int relative = (column == 0 ? fed : commanded) + sideways;
    int fromMargin = fed + (toColumn == 0 ? 1 : addressesColumns ? cost(toColumn + 1) : 99);
    int absolute = cost(toRow + 1) + (toColumn == 0 ? 0 : 1 + digits(toColumn + 1));
    if (row == UNKNOWN || Math.min(relative, fromMargin) >= absolute) {
      jump(toRow, toColumn);
    } else {
      step(down, '\n', down > 0 && (column == 0 || relative > fromMargin), down > 0 ? 'B' : 'A');
      if (relative <= fromMargin) {
        step(across, '\b', across < 0, across < 0 ? 'D' : 'C');
      } else if (toColumn == 0) {
        ink.add('\r');
      } else {
        ink.command(toColumn + 1, 'G');
      }
    }
    row = toRow;
    column = toColumn;
  }

  private void jump(int toRow, int toColumn) {
    if (toColumn == 0) {
      ink.command(toRow + 1, 'H');
    } else {
      ink.csi().number(toRow + 1).add(';').number(toColumn + 1).add('H');
    }
  }

  /** Moves along one axis: a byte a cell where there is such a byte and that is shorter. */
  private void step(int by, char control, boolean controlServes, char command) {
    int cells = Math.abs(by);
    if (controlServes && cells < cost(cells)) {
      for (int i = 0; i < cells; i++) {
        ink.add(control);
      }
    } else if (cells > 0) {
      ink.command(cells, command);
    }
  }

  /** The length of an {@link OutputBuffer#command}. */
  private static int cost(int count) {
    return count == 1 ? 3 : 3 + digits(count);
  }

  private static int digits(int value) {
    return value < 10 ? 1 : value < 100 ? 2 : 3;
  }
}

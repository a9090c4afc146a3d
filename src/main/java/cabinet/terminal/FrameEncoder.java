package cabinet.terminal;

import cabinet.api.Colour;
import cabinet.api.Size;
import cabinet.frame.Cells;
import cabinet.frame.Frame;
import cabinet.frame.Look;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Turns each frame into the bytes that change one terminal's last picture into it. The terminal
 * must be as {@link Modes#ENTER} leaves it, with no translation of line feeds.
 */
public final class FrameEncoder {
  /** Printing this many unchanged cells again is no longer than stepping over them. */
  private static final int LONGEST_REPRINT = 3;

  private final Look look;
  private final Ink ink = new Ink();
  private final Printhead head;
  private @Nullable Size size;

  /** The last frame as it was painted, and as the terminal shows it. */
  private long[] painted = new long[0];

  private long[] shown = new long[0];
  private boolean tracksPointer;

  public FrameEncoder(Look look) {
    this.look = look;
    head = new Printhead(ink, look.colours());
  }

  /** Makes the next frame paint everything, for a terminal whose picture is no longer known. */
  public void forget() {
    size = null;
  }

  /** The bytes for a frame: none if nothing has changed. They hold until the next call. */
  public Ink encode(Frame frame) {
    ink.clear();
    boolean fresh = !frame.size().equals(size);
    if (fresh) {
      startAfresh(frame.size());
    }
    if (frame.tracksPointer() != tracksPointer || (fresh && tracksPointer)) {
      tracksPointer = frame.tracksPointer();
      ink.ascii(tracksPointer ? Modes.POINTER_ON : Modes.POINTER_OFF);
    }
    long[] cells = frame.cells();
    for (int at = 0; at < cells.length; at++) {
      int same = Arrays.mismatch(cells, at, cells.length, painted, at, cells.length);
      if (same < 0) {
        break;
      }
      at += same;
      update(cells, at, frame.size().columns());
    }
    return ink;
  }

  private void startAfresh(Size newSize) {
    size = newSize;
    painted = new long[newSize.area()];
    shown = new long[newSize.area()];
    Arrays.fill(painted, -1);
    Arrays.fill(shown, -1);
    head.forget();
  }

  private void update(long[] cells, int at, int columns) {
    painted[at] = cells[at];
    long cell = reduce(cells[at]);
    if (cell == shown[at]) {
      return;
    }
    shown[at] = cell;
    if (Cells.glyph(cell) == Cells.CONTINUATION) {
      return;
    }
    int column = at % columns;
    travel(at, at / columns, column);
    boolean wide =
        look.unicode() && at + 1 < cells.length && Cells.glyph(cells[at + 1]) == Cells.CONTINUATION;
    head.print(cell, wide ? 2 : 1);
    if (column == columns - 1) {
      head.forgetPlace();
    }
  }

  private void travel(int at, int row, int column) {
    int gap = head.gapTo(row, column);
    boolean reprint = gap >= 0 && gap <= LONGEST_REPRINT;
    for (int i = at - gap; reprint && i < at; i++) {
      reprint =
          Cells.glyph(shown[i]) >= ' '
              && Cells.glyph(shown[i]) < 0x7f
              && Cells.mark(shown[i]) == 0
              && head.suits(shown[i]);
    }
    if (reprint) {
      for (int i = at - gap; i < at; i++) {
        head.print(shown[i], 1);
      }
    } else {
      head.moveTo(row, column);
    }
  }

  /**
   * The cell as this terminal is able to show it, so that a change it cannot show costs nothing.
   */
  private long reduce(long cell) {
    int pen =
        switch (look.colours()) {
          case FULL -> Cells.pen(cell);
          case SIXTEEN -> SixteenColours.pen(cell);
          case NONE -> Cells.pen(cell) & (Cells.BOLD | Cells.INVERSE);
        };
    long reduced =
        look.unicode() ? Cells.withPen(cell, pen) : Cells.of(Ascii.of(Cells.glyph(cell)), pen);
    return Printhead.isBlank(reduced)
        ? Cells.of(' ', (pen & Cells.pen(0, 0xff, 0)) | blankInk())
        : reduced;
  }

  /** Any ink will do for a blank, but it must be one that the terminal has. */
  private int blankInk() {
    return switch (look.colours()) {
      case FULL -> Colour.SILVER.index();
      case SIXTEEN -> 7;
      case NONE -> 0;
    };
  }
}

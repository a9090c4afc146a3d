package cabinet.render.ansi;

import cabinet.render.Cells;
import cabinet.render.Look;

/**
 * Reduces cells to what one terminal can show. Cells that look the same there come out equal, so
 * that a change which nobody could see costs nothing.
 */
final class Gamut {
  private static final int ATTRIBUTES = Cells.BOLD | Cells.INVERSE;

  private final Look look;

  Gamut(Look look) {
    this.look = look;
  }

  /** Whether a reduced cell shows nothing but its paper. */
  static boolean isBlank(long cell) {
    return Cells.glyph(cell) == ' ' && Cells.mark(cell) == 0 && !Cells.has(cell, Cells.INVERSE);
  }

  static boolean isHalved(long cell) {
    return Cells.glyph(cell) == '▀' && Cells.mark(cell) == 0;
  }

  long reduce(long cell) {
    long glyphs = look.unicode() ? cell : Cells.of(Ascii.of(Cells.glyph(cell)), Cells.pen(cell));
    long reduced =
        switch (look.colours()) {
          case FULL -> plainest(glyphs);
          case SIXTEEN -> Cells.withPen(glyphs, SixteenColours.pen(cell));
          case NONE -> Cells.withPen(glyphs, Cells.pen(cell) & ATTRIBUTES);
        };
    return isBlank(reduced) ? blank(Cells.paper(reduced)) : reduced;
  }

  /**
   * With no inverse, and no block but the upper half. Only 256 colours allow this: among 16, some
   * terminals have bright ink but no bright paper.
   */
  private static long plainest(long cell) {
    boolean inverse = Cells.has(cell, Cells.INVERSE);
    int ink = inverse ? Cells.paper(cell) : Cells.ink(cell);
    int paper = inverse ? Cells.ink(cell) : Cells.paper(cell);
    return switch (Cells.mark(cell) == 0 ? Cells.glyph(cell) : 0) {
      case '█' -> blank(ink);
      case '▀' -> halves(ink, paper);
      case '▄' -> halves(paper, ink);
      default -> Cells.withPen(cell, Cells.pen(ink, paper, Cells.pen(cell) & Cells.BOLD));
    };
  }

  private static long halves(int top, int bottom) {
    return top == bottom ? blank(top) : Cells.of('▀', Cells.pen(top, bottom, 0));
  }

  private static long blank(int paper) {
    return Cells.of(' ', Cells.pen(paper, paper, 0));
  }
}

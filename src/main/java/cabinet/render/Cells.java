package cabinet.render;

import cabinet.api.Colour;

/**
 * A cell packed into one {@code long}, so that frames compare and copy as plain arrays. From the
 * low bits up: glyph (21), combining mark (21), ink (8), paper (8), bold (1), inverse (1), sheer
 * (1), shaded (1).
 */
public final class Cells {
  /** The glyph of the right half of a wide character. */
  public static final int CONTINUATION = 0;

  public static final int BOLD = 1 << 16;
  public static final int INVERSE = 1 << 17;

  /** The cell is a blank through which the frame's sprites show. */
  public static final int SHEER = 1 << 18;

  /** The sprites behind this sheer cell are dimmed. */
  public static final int SHADED = 1 << 19;

  public static final long BLANK = of(' ', pen(Colour.SILVER.index(), Colour.BLACK.index(), 0));

  private static final int GLYPH_BITS = 21;
  private static final long GLYPH_MASK = (1L << GLYPH_BITS) - 1;

  private Cells() {}

  public static long of(int glyph, int pen) {
    return glyph | (long) pen << (2 * GLYPH_BITS);
  }

  /** Everything about a cell but its text. */
  public static int pen(int ink, int paper, int attributes) {
    return ink | paper << 8 | attributes;
  }

  public static int pen(long cell) {
    return (int) (cell >>> (2 * GLYPH_BITS));
  }

  public static int glyph(long cell) {
    return (int) (cell & GLYPH_MASK);
  }

  /** The accent or vowel sign that combines with the glyph, or 0. */
  public static int mark(long cell) {
    return (int) ((cell >>> GLYPH_BITS) & GLYPH_MASK);
  }

  public static int ink(long cell) {
    return pen(cell) & 0xff;
  }

  public static int paper(long cell) {
    return (pen(cell) >>> 8) & 0xff;
  }

  public static boolean has(long cell, int attribute) {
    return (pen(cell) & attribute) != 0;
  }

  /** The colour of the top or bottom half of a cell. Text counts as background. */
  public static int half(long cell, boolean top) {
    int glyph = glyph(cell);
    boolean inked = glyph == '█' || glyph == (top ? '▀' : '▄');
    return inked != has(cell, INVERSE) ? ink(cell) : paper(cell);
  }

  public static long withPen(long cell, int pen) {
    return of(glyph(cell), pen) | (long) mark(cell) << GLYPH_BITS;
  }

  static long withMark(long cell, int mark) {
    return mark(cell) == 0 ? cell | (long) mark << GLYPH_BITS : cell;
  }
}

package cabinet.render.ansi;

import cabinet.api.Colour;
import cabinet.render.Cells;
import cabinet.render.Look;

/**
 * The colours and attributes that we last left a terminal with, and the fewest bytes that print a
 * reduced cell. One of 256 colours takes nine bytes to name, so the two in hand are used either way
 * round: by turning a half block over, or else by switching inverse.
 */
final class TextAttributes {
  /** How many values {@link #ink} and {@link #paper} can have: each colour, and one for unknown. */
  static final int COLOURS = 257;

  private static final int UNKNOWN = COLOURS - 1;
  private static final int BACKDROP = Colour.BLACK.index();

  private final OutputBuffer out;
  private final Look.Colours colours;
  private final boolean reversible;

  /** The colours as they show, which in a reversible pen is after any inversion. */
  private int ink = UNKNOWN;

  private int paper = UNKNOWN;
  private boolean bold;
  private boolean inverse;

  TextAttributes(OutputBuffer out, Look.Colours colours) {
    this.out = out;
    this.colours = colours;
    reversible = colours == Look.Colours.FULL;
  }

  void forget() {
    ink = UNKNOWN;
    paper = UNKNOWN;
  }

  int ink() {
    return ink;
  }

  int paper() {
    return paper;
  }

  /** Whether a cell is one byte of text that can be printed with no change. */
  boolean printsInOneByte(long cell) {
    return Cells.glyph(cell) >= ' '
        && Cells.glyph(cell) < 0x7f
        && Cells.mark(cell) == 0
        && Cells.paper(cell) == paper
        && (reversible || Cells.has(cell, Cells.INVERSE) == inverse)
        && (Gamut.isBlank(cell) || (Cells.ink(cell) == ink && Cells.has(cell, Cells.BOLD) == bold));
  }

  /**
   * Prints a cell.
   *
   * @param next the colour that will be needed next, or the cell's paper if none is known
   */
  void print(long cell, int next) {
    int cellInk = Cells.ink(cell);
    int cellPaper = Cells.paper(cell);
    int glyph = Cells.glyph(cell);
    if (Gamut.isBlank(cell) && paper != UNKNOWN) {
      take(reversible ? inkBeside(cellPaper, next) : ink, cellPaper, bold, false);
    } else if (reversible && Gamut.isHalved(cell)) {
      boolean lower = inksLowerHalf(cellInk, cellPaper);
      glyph = lower ? '▄' : '▀';
      take(lower ? cellPaper : cellInk, lower ? cellInk : cellPaper, bold, false);
    } else {
      take(cellInk, cellPaper, Cells.has(cell, Cells.BOLD), Cells.has(cell, Cells.INVERSE));
    }
    out.character(glyph);
    if (Cells.mark(cell) != 0) {
      out.character(Cells.mark(cell));
    }
  }

  /** A blank shows no ink, so the pen takes what it needs next, or keeps what it has. */
  private int inkBeside(int toPaper, int next) {
    if (next != toPaper) {
      return next;
    }
    return ink == toPaper ? paper : ink;
  }

  /**
   * Some fonts spill a block into the next cell, where it stays as a trail behind a moving figure.
   * So the half that is backdrop, if there is one, is the one that is inked.
   */
  private boolean inksLowerHalf(int top, int bottom) {
    return bottom == BACKDROP || (top != BACKDROP && isCheaperReversed(top, bottom));
  }

  private void take(int toInk, int toPaper, boolean toBold, boolean cellIsInverse) {
    boolean toInverse = reversible ? inverse : cellIsInverse;
    if (toInk != ink || toPaper != paper || toBold != bold || toInverse != inverse) {
      change(
          toInk, toPaper, toBold, toInverse != (reversible && isCheaperReversed(toInk, toPaper)));
    }
  }

  private boolean isCheaperReversed(int toInk, int toPaper) {
    return (toInk == paper ? 1 : 0) + (toPaper == ink ? 1 : 0)
        > (toInk == ink ? 1 : 0) + (toPaper == paper ? 1 : 0);
  }

  private void change(int toInk, int toPaper, boolean toBold, boolean toInverse) {
    int foreground = reversible && inverse ? paper : ink;
    int background = reversible && inverse ? ink : paper;
    out.csi();
    // The oldest terminals can only turn attributes off all at once.
    if (paper == UNKNOWN
        || (colours == Look.Colours.NONE && ((bold && !toBold) || (inverse && !toInverse)))) {
      out.ascii("0;");
      bold = false;
      inverse = false;
    }
    if (toBold != bold) {
      out.ascii(toBold ? "1;" : "22;");
    }
    if (toInverse != inverse) {
      out.ascii(toInverse ? "7;" : "27;");
    }
    colour(30, foreground, reversible && toInverse ? toPaper : toInk);
    colour(40, background, reversible && toInverse ? toInk : toPaper);
    out.endWith('m');
    ink = toInk;
    paper = toPaper;
    bold = toBold;
    inverse = toInverse;
  }

  private void colour(int base, int from, int to) {
    if (from != to) {
      switch (colours) {
        case FULL -> out.number(base + 8).add(';').add('5').add(';').number(to).add(';');
        case SIXTEEN -> out.number(to < 8 ? base + to : base + 52 + to).add(';');
        case NONE -> {}
      }
    }
  }
}

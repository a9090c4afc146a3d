package cabinet.render.pixels;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;

/** Unicode's block elements as exact rectangles. A font's own would leave seams between cells. */
final class BlockGlyphs {
  /** The quarters of U+2596 to U+259F, as bits in reading order. */
  private static final int[] QUARTERS = {4, 8, 1, 13, 9, 7, 11, 2, 6, 14};

  private BlockGlyphs() {}

  /** Paints the glyph in the current colour if it is a block, and says whether it was. */
  static boolean paint(int glyph, Rectangle box, Graphics2D graphics) {
    if (glyph < '▀' || glyph > '▟') {
      return false;
    }
    if (glyph == '▀') {
      fill(graphics, box, 0, 0, 8, 4);
    } else if (glyph <= '█') {
      fill(graphics, box, 0, '█' - glyph, 8, 8);
    } else if (glyph <= '▏') {
      fill(graphics, box, 0, 0, '▐' - glyph, 8);
    } else if (glyph == '▐') {
      fill(graphics, box, 4, 0, 8, 8);
    } else if (glyph <= '▓') {
      Color ink = graphics.getColor();
      graphics.setColor(new Color(ink.getRed(), ink.getGreen(), ink.getBlue(), 64 * (glyph - '▐')));
      fill(graphics, box, 0, 0, 8, 8);
    } else if (glyph == '▔') {
      fill(graphics, box, 0, 0, 8, 1);
    } else if (glyph == '▕') {
      fill(graphics, box, 7, 0, 8, 8);
    } else {
      for (int quarter = 0; quarter < 4; quarter++) {
        if ((QUARTERS[glyph - '▖'] >> quarter & 1) != 0) {
          int left = quarter % 2 * 4;
          int top = quarter / 2 * 4;
          fill(graphics, box, left, top, left + 4, top + 4);
        }
      }
    }
    return true;
  }

  /** The edges are in eighths of the box. */
  private static void fill(
      Graphics2D graphics, Rectangle box, int left, int top, int right, int bottom) {
    int x = box.width * left / 8;
    int y = box.height * top / 8;
    graphics.fillRect(box.x + x, box.y + y, box.width * right / 8 - x, box.height * bottom / 8 - y);
  }
}

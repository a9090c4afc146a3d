package cabinet.render.pixels;

import cabinet.api.Sprite;
import cabinet.render.Cells;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.font.FontRenderContext;
import java.awt.font.GlyphVector;
import java.util.HashMap;
import java.util.Map;

/** The system's monospaced letters at one scale, each in the middle of its cell. */
final class FontGlyphs {
  private static final float SIZE = 16;
  private static final double BASELINE = 15;
  private static final FontRenderContext SMOOTH = new FontRenderContext(null, true, false);

  private final double scale;
  private final Map<Long, Letter> letters = new HashMap<>();

  private record Letter(GlyphVector shape, int width) {}

  FontGlyphs(double scale) {
    this.scale = scale;
  }

  double scale() {
    return scale;
  }

  void paint(long cell, boolean wide, Rectangle box, Graphics2D graphics) {
    Letter letter =
        letters.computeIfAbsent(
            Cells.withPen(cell, Cells.pen(cell) & Cells.BOLD), text -> shape(text, wide));
    int x = box.x + (box.width - letter.width) / 2;
    int y = box.y + (int) Math.round(BASELINE * scale);
    graphics.drawGlyphVector(letter.shape, x, y);
  }

  /** A symbol that another font lends may be wider than a cell, and is made smaller to fit. */
  private Letter shape(long cell, boolean wide) {
    String text =
        Character.toString(Cells.glyph(cell))
            + (Cells.mark(cell) == 0 ? "" : Character.toString(Cells.mark(cell)));
    Font font =
        new Font(Font.MONOSPACED, Cells.has(cell, Cells.BOLD) ? Font.BOLD : Font.PLAIN, 1)
            .deriveFont((float) (SIZE * scale));
    Letter letter = layOut(font, text);
    double room = Math.ceil((wide ? 2 : 1) * Sprite.CELL_WIDTH * scale);
    return letter.width <= room
        ? letter
        : layOut(font.deriveFont((float) (font.getSize2D() * room / letter.width)), text);
  }

  private static Letter layOut(Font font, String text) {
    GlyphVector shape =
        font.layoutGlyphVector(
            SMOOTH, text.toCharArray(), 0, text.length(), Font.LAYOUT_LEFT_TO_RIGHT);
    return new Letter(shape, (int) Math.round(shape.getLogicalBounds().getWidth()));
  }
}

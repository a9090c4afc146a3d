package cabinet.render.pixels;

import cabinet.api.Colour;
import cabinet.api.Size;
import cabinet.api.Sprite;
import cabinet.render.Cells;
import cabinet.render.Frame;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Paints frames as pixels, on a screen or an image. It needs no display. It keeps the sprites and
 * letters that it has used, so keep one for a run of frames, and use it on one thread.
 */
public final class FramePainter {
  private static final Color SHADE = new Color(8, 8, 8, 176);
  private static final Color[] PALETTE = new Color[256];

  static {
    for (int index = 16; index < PALETTE.length; index++) {
      PALETTE[index] = new Color(new Colour(index).rgb());
    }
  }

  public static final Color BACKDROP = PALETTE[Colour.BLACK.index()];

  private final SpriteLayer sprites = new SpriteLayer();
  private FontGlyphs lettering = new FontGlyphs(1);

  /** The pixels that a frame of this size takes. At a scale of 1, a cell takes 10 x 20. */
  public static Dimension extent(Size size, double scale) {
    return new Dimension(left(size.columns(), scale), top(size.rows(), scale));
  }

  public BufferedImage image(Frame frame, double scale) {
    Dimension extent = extent(frame.size(), scale);
    BufferedImage image =
        new BufferedImage(extent.width, extent.height, BufferedImage.TYPE_INT_RGB);
    Graphics2D graphics = image.createGraphics();
    paint(frame, graphics, scale);
    graphics.dispose();
    return image;
  }

  /** Paints the whole {@link #extent}. It is sharp if the graphics' units are the device's own. */
  public void paint(Frame frame, Graphics2D graphics, double scale) {
    Dimension extent = extent(frame.size(), scale);
    if (frame.sprites().isEmpty()) {
      graphics.setColor(BACKDROP);
      graphics.fillRect(0, 0, extent.width, extent.height);
    } else {
      graphics.drawImage(sprites.paint(frame), 0, 0, extent.width, extent.height, null);
    }
    if (lettering.scale() != scale) {
      lettering = new FontGlyphs(scale);
    }
    graphics.setRenderingHint(
        RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
    for (int row = 0; row < frame.size().rows(); row++) {
      paintPaper(frame, row, graphics, scale);
    }
    for (int row = 0; row < frame.size().rows(); row++) {
      paintInk(frame, row, graphics, scale);
    }
  }

  /** Neighbours of one colour are filled together. */
  private static void paintPaper(Frame frame, int row, Graphics2D graphics, double scale) {
    int columns = frame.size().columns();
    for (int start = 0, end = 1; start < columns; start = end++) {
      Color paper = paperOf(frame.cell(row, start));
      while (end < columns && Objects.equals(paper, paperOf(frame.cell(row, end)))) {
        end++;
      }
      if (paper != null) {
        graphics.setColor(paper);
        graphics.fill(box(row, start, end, scale));
      }
    }
  }

  private void paintInk(Frame frame, int row, Graphics2D graphics, double scale) {
    int columns = frame.size().columns();
    for (int column = 0; column < columns; column++) {
      long cell = frame.cell(row, column);
      int glyph = Cells.glyph(cell);
      if (glyph == Cells.CONTINUATION || (glyph == ' ' && Cells.mark(cell) == 0)) {
        continue;
      }
      boolean wide =
          column + 1 < columns && Cells.glyph(frame.cell(row, column + 1)) == Cells.CONTINUATION;
      Rectangle box = box(row, column, column + (wide ? 2 : 1), scale);
      graphics.setColor(
          PALETTE[Cells.has(cell, Cells.INVERSE) ? Cells.paper(cell) : Cells.ink(cell)]);
      if (!BlockGlyphs.paint(glyph, box, graphics) && !BoxGlyphs.paint(glyph, box, graphics)) {
        lettering.paint(cell, wide, box, graphics);
      }
    }
  }

  /** Null where the sprites show as they are. */
  private static @Nullable Color paperOf(long cell) {
    if (Cells.has(cell, Cells.SHEER)) {
      return Cells.has(cell, Cells.SHADED) ? SHADE : null;
    }
    return PALETTE[Cells.has(cell, Cells.INVERSE) ? Cells.ink(cell) : Cells.paper(cell)];
  }

  /** Neighbours share an edge that lies on a whole pixel, so no scale leaves a seam. */
  private static Rectangle box(int row, int start, int end, double scale) {
    int x = left(start, scale);
    int y = top(row, scale);
    return new Rectangle(x, y, left(end, scale) - x, top(row + 1, scale) - y);
  }

  private static int left(int column, double scale) {
    return (int) Math.round(column * Sprite.CELL_WIDTH * scale);
  }

  private static int top(int row, double scale) {
    return (int) Math.round(row * Sprite.CELL_HEIGHT * scale);
  }
}

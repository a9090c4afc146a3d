package cabinet.render.pixels;

import cabinet.api.Sprite;
import cabinet.render.Bitmap;
import cabinet.render.Frame;
import java.awt.Dimension;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.DirectColorModel;
import java.awt.image.WritableRaster;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** Puts a frame's sprites together in one image, at their own size, to be scaled as a whole. */
final class SpriteLayer {
  private static final int MISSING = 0xffff00ff;

  private final Map<String, Optional<Bitmap>> sheets = new HashMap<>();

  /** Each picture as it is shown, cut, zoomed and mirrored, by its sprite at the origin. */
  private final Map<Sprite, BufferedImage> stamps = new HashMap<>();

  private BufferedImage layer = new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB);

  /** The image is reused by the next call. */
  BufferedImage paint(Frame frame) {
    Dimension extent = FramePainter.extent(frame.size(), 1);
    if (layer.getWidth() != extent.width || layer.getHeight() != extent.height) {
      layer = new BufferedImage(extent.width, extent.height, BufferedImage.TYPE_INT_RGB);
    }
    Graphics2D graphics = layer.createGraphics();
    graphics.setColor(FramePainter.BACKDROP);
    graphics.fillRect(0, 0, extent.width, extent.height);
    for (Sprite sprite : frame.sprites()) {
      BufferedImage stamp =
          stamps.computeIfAbsent(sprite.moved(-sprite.x(), -sprite.y()), this::cut);
      graphics.drawImage(stamp, sprite.x(), sprite.y(), null);
    }
    graphics.dispose();
    return layer;
  }

  /** A picture that does not exist is a magenta patch: its game's fault must not end the window. */
  private BufferedImage cut(Sprite sprite) {
    Optional<Bitmap> sheet =
        sheets
            .computeIfAbsent(sprite.sheet().name(), Bitmap::named)
            .filter(found -> found.holds(sprite));
    int width = Math.max(1, sprite.width());
    int height = Math.max(1, sprite.height());
    int[] pixels = new int[width * height];
    boolean solid = true;
    for (int i = 0; i < pixels.length; i++) {
      pixels[i] = sheet.isPresent() ? sheet.get().pixel(sprite, i % width, i / width) : MISSING;
      solid &= pixels[i] != 0;
    }
    // Java2D copies either kind without blending, and a solid one by whole rows.
    ColorModel model =
        solid ? layer.getColorModel() : new DirectColorModel(25, 0xff0000, 0xff00, 0xff, 0x1000000);
    WritableRaster raster = model.createCompatibleWritableRaster(width, height);
    raster.setDataElements(0, 0, width, height, pixels);
    return new BufferedImage(model, raster, false, null);
  }
}

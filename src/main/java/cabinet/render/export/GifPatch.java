package cabinet.render.export;

import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.awt.image.IndexColorModel;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/**
 * The smallest rectangle that holds every changed pixel, in a palette of its own; the rest is
 * clear.
 */
record GifPatch(Rectangle place, BufferedImage image) {
  static final int CLEAR = 0;

  private static final int MOST_COLOURS = 256;

  /** With nothing before it, the patch is the whole picture. */
  static GifPatch between(int[] before, int[] after, int width) {
    Rectangle place = new Rectangle(0, 0, -1, -1);
    for (int i = 0; i < after.length; i++) {
      if (before.length == 0 || before[i] != after[i]) {
        place.add(new Rectangle(i % width, i / width, 1, 1));
      }
    }
    Optional<BufferedImage> image = Optional.empty();
    // Smoothed text has many shades, so colours are rounded until they fit the palette.
    for (int droppedBits = 0; image.isEmpty(); droppedBits++) {
      image = indexed(before, after, width, place, 0x010101 * (0xff >> droppedBits << droppedBits));
    }
    return new GifPatch(place, image.get());
  }

  private static Optional<BufferedImage> indexed(
      int[] before, int[] after, int width, Rectangle place, int mask) {
    Map<Integer, Integer> indices = new HashMap<>();
    int[] palette = new int[MOST_COLOURS];
    byte[] data = new byte[place.width * place.height];
    for (int i = 0; i < data.length; i++) {
      int at = (place.y + i / place.width) * width + place.x + i % place.width;
      if (before.length == 0 || before[at] != after[at]) {
        int index = indices.computeIfAbsent(after[at] & mask, _ -> indices.size() + 1);
        if (index == MOST_COLOURS) {
          return Optional.empty();
        }
        palette[index] = palette[index] == 0 ? after[at] | 0xff000000 : palette[index];
        data[i] = (byte) index;
      }
    }
    IndexColorModel colours =
        new IndexColorModel(
            8, Math.max(4, indices.size() + 1), palette, 0, false, CLEAR, DataBufferByte.TYPE_BYTE);
    BufferedImage image =
        new BufferedImage(place.width, place.height, BufferedImage.TYPE_BYTE_INDEXED, colours);
    System.arraycopy(
        data, 0, ((DataBufferByte) image.getRaster().getDataBuffer()).getData(), 0, data.length);
    return Optional.of(image);
  }
}

package cabinet.render.export;

import cabinet.render.Frame;
import cabinet.render.Look;
import cabinet.render.pixels.FramePainter;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import org.jspecify.annotations.Nullable;

/** A clip as a GIF that loops. Each frame holds only the pixels that have changed. */
public final class Gif {
  /** Twenty frames a second at most: browsers slow down anything much quicker. */
  private static final int SHORTEST_MILLIS = 50;

  private static final String METADATA = "javax_imageio_gif_image_1.0";

  private final ImageWriter writer = ImageIO.getImageWritersByFormatName("gif").next();
  private final FramePainter painter = new FramePainter();
  private int[] shown = new int[0];

  /** The last change, which cannot be written until it is known how long it stays. */
  private @Nullable GifPatch pending;

  private long millis;
  private long writtenCentis;

  private Gif() {}

  public static void write(Clip clip, OutputStream out) throws IOException {
    System.setProperty("java.awt.headless", "true");
    Gif gif = new Gif();
    try (ImageOutputStream stream = ImageIO.createImageOutputStream(out)) {
      gif.writer.setOutput(stream);
      gif.writer.prepareWriteSequence(null);
      clip.show(Look.PIXELS, SHORTEST_MILLIS, gif::frame);
      gif.writePending();
      gif.writer.endWriteSequence();
    }
  }

  private void frame(Frame frame, int stays) throws IOException {
    BufferedImage image = painter.image(frame, 1);
    int[] pixels =
        (int[]) image.getRaster().getDataElements(0, 0, image.getWidth(), image.getHeight(), null);
    if (!Arrays.equals(pixels, shown)) {
      writePending();
      pending = GifPatch.between(shown, pixels, image.getWidth());
      shown = pixels;
    }
    millis += stays;
  }

  private void writePending() throws IOException {
    if (pending == null) {
      return;
    }
    IIOMetadata metadata =
        writer.getDefaultImageMetadata(new ImageTypeSpecifier(pending.image()), null);
    IIOMetadataNode root = (IIOMetadataNode) metadata.getAsTree(METADATA);
    Rectangle place = pending.place();
    set(
        root,
        "ImageDescriptor",
        "imageLeftPosition",
        place.x,
        "imageTopPosition",
        place.y,
        "interlaceFlag",
        "FALSE");
    set(
        root,
        "GraphicControlExtension",
        "disposalMethod",
        "doNotDispose",
        "delayTime",
        Math.min(0xffff, millis / 10 - writtenCentis),
        "transparentColorFlag",
        "TRUE",
        "transparentColorIndex",
        GifPatch.CLEAR);
    if (writtenCentis == 0) {
      root.appendChild(loopForever());
    }
    metadata.setFromTree(METADATA, root);
    writer.writeToSequence(new IIOImage(pending.image(), null, metadata), null);
    writtenCentis = millis / 10;
  }

  /** Sets attributes, given as pairs, of one of the root's children. */
  private static void set(IIOMetadataNode root, String child, Object... pairs) {
    IIOMetadataNode node = (IIOMetadataNode) root.getElementsByTagName(child).item(0);
    for (int i = 0; i < pairs.length; i += 2) {
      node.setAttribute(pairs[i].toString(), pairs[i + 1].toString());
    }
  }

  private static IIOMetadataNode loopForever() {
    IIOMetadataNode loop = new IIOMetadataNode("ApplicationExtension");
    loop.setAttribute("applicationID", "NETSCAPE");
    loop.setAttribute("authenticationCode", "2.0");
    loop.setUserObject(new byte[] {1, 0, 0});
    IIOMetadataNode extensions = new IIOMetadataNode("ApplicationExtensions");
    extensions.appendChild(loop);
    return extensions;
  }
}

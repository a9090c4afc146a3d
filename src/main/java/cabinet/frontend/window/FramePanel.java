package cabinet.frontend.window;

import cabinet.api.Cell;
import cabinet.api.Input;
import cabinet.api.Size;
import cabinet.api.Sprite;
import cabinet.render.Cells;
import cabinet.render.Frame;
import cabinet.render.Look;
import cabinet.render.pixels.FramePainter;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.geom.AffineTransform;
import java.util.Arrays;
import javax.swing.JComponent;

/** The inside of the window: the latest frame, as large as fits, between dark margins. */
public final class FramePanel extends JComponent {
  /** 800 x 600 pixels at a scale of 1. */
  public static final Size SIZE = Look.WINDOW;

  private static final Dimension NATURAL = FramePainter.extent(SIZE, 1);

  private final FramePainter painter = new FramePainter();
  private volatile Frame latest = new Frame(SIZE, Look.PIXELS);

  public FramePanel() {
    setOpaque(true);
    setPreferredSize(NATURAL);
  }

  /** Takes a frame from any thread, and says whether it was news. If not, nothing is painted. */
  public boolean offer(Frame frame) {
    Frame shown = latest;
    if (Arrays.equals(frame.cells(), shown.cells())
        && frame.sprites().equals(shown.sprites())
        && frame.tracksPointer() == shown.tracksPointer()) {
      return false;
    }
    latest = frame.copyInto(null);
    repaint();
    return true;
  }

  boolean tracksPointer() {
    return latest.tracksPointer();
  }

  /** Whether the picture at this place has a pointer of its own, to stand in for the system's. */
  public boolean drawsPointer(Cell place) {
    Frame frame = latest;
    long cell = SIZE.contains(place) ? frame.cell(place.row(), place.column()) : Cells.BLANK;
    return !frame.sprites().isEmpty()
        && frame.sprites().getLast().sheet().isPointers()
        && Cells.has(cell, Cells.SHEER)
        && !Cells.has(cell, Cells.SHADED);
  }

  /** The mouse at a point of this component, in cells of the frame. */
  public Input.Pointer pointer(Input.Pointer.Action action, int x, int y) {
    double scale = scaleFor(getWidth(), getHeight());
    return new Input.Pointer(
        action,
        ((y - getHeight() / 2.0) / scale + NATURAL.height / 2.0) / Sprite.CELL_HEIGHT,
        ((x - getWidth() / 2.0) / scale + NATURAL.width / 2.0) / Sprite.CELL_WIDTH);
  }

  /** A dense screen's own scaling is taken off, so that every edge lies on one of its pixels. */
  @Override
  protected void paintComponent(Graphics scaled) {
    Graphics2D graphics = (Graphics2D) scaled.create();
    AffineTransform density = graphics.getTransform();
    graphics.setTransform(
        AffineTransform.getTranslateInstance(
            Math.rint(density.getTranslateX()), Math.rint(density.getTranslateY())));
    int width = (int) Math.ceil(getWidth() * density.getScaleX());
    int height = (int) Math.ceil(getHeight() * density.getScaleY());
    double scale = scaleFor(width, height);
    Dimension extent = FramePainter.extent(SIZE, scale);
    if (extent.width < width || extent.height < height) {
      graphics.setColor(FramePainter.BACKDROP);
      graphics.fillRect(0, 0, width, height);
    }
    graphics.translate((width - extent.width) / 2, (height - extent.height) / 2);
    painter.paint(latest, graphics, scale);
    graphics.dispose();
  }

  private static double scaleFor(int width, int height) {
    return Math.min(width / NATURAL.getWidth(), height / NATURAL.getHeight());
  }
}

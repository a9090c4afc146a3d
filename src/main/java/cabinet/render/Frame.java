package cabinet.render;

import static java.util.stream.Collectors.joining;

import cabinet.api.Canvas;
import cabinet.api.Device;
import cabinet.api.Size;
import cabinet.api.Sprite;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One whole picture. It is painted through {@link #canvas} and read as packed {@link Cells}. */
public final class Frame {
  private final Size size;
  private final Look look;
  private final long[] cells;
  private final List<Sprite> sprites = new ArrayList<>();
  private Device device = Device.TERMINAL;
  private boolean tracksPointer;

  public Frame(Size size, Look look) {
    this.size = size;
    this.look = look;
    cells = new long[size.area()];
    clear();
  }

  /** The frame that {@link #toBytes} wrote. */
  public static Frame fromBytes(Size size, byte[] bytes) {
    Frame frame = new Frame(size, Look.FULL);
    ByteBuffer.wrap(bytes).asLongBuffer().get(frame.cells);
    return frame;
  }

  /**
   * The JVM links a record's {@code equals} at its first use, which would hold up the first frame.
   */
  public boolean hasSize(@Nullable Size other) {
    return other != null && other.rows() == size.rows() && other.columns() == size.columns();
  }

  public Size size() {
    return size;
  }

  public Look look() {
    return look;
  }

  /** The controls for which hints are to be painted. */
  public Device device() {
    return device;
  }

  public void paintFor(Device controls) {
    device = controls;
  }

  public Canvas canvas() {
    return new FrameCanvas(this);
  }

  /** The frame's own array, in reading order: it is shared, not copied, for speed. */
  public long[] cells() {
    return cells;
  }

  public long cell(int row, int column) {
    return cells[row * size.columns() + column];
  }

  /**
   * The frame's own list, from back to front, in pixels from the frame's corner. They lie behind
   * the cells, and show only through those that are {@link Cells#SHEER}.
   */
  public List<Sprite> sprites() {
    return sprites;
  }

  public boolean tracksPointer() {
    return tracksPointer;
  }

  void trackPointer() {
    tracksPointer = true;
  }

  public void clear() {
    Arrays.fill(cells, Cells.BLANK);
    sprites.clear();
    tracksPointer = false;
  }

  /**
   * A copy of this frame. It reuses the spare, an earlier copy for the same screen, if that fits.
   */
  public Frame copyInto(@Nullable Frame spare) {
    Frame copy = spare != null && spare.hasSize(size) ? spare : new Frame(size, look);
    System.arraycopy(cells, 0, copy.cells, 0, cells.length);
    copy.sprites.clear();
    copy.sprites.addAll(sprites);
    copy.tracksPointer = tracksPointer;
    return copy;
  }

  /** Paints this frame, sprites and all, on a canvas of another. */
  public void paintOn(Canvas canvas) {
    ((FrameCanvas) canvas).copy(this);
  }

  public byte[] toBytes() {
    ByteBuffer bytes = ByteBuffer.allocate(cells.length * Long.BYTES);
    bytes.asLongBuffer().put(cells);
    return bytes.array();
  }

  /** The text of each row, at its full width. */
  public List<String> lines() {
    List<String> lines = new ArrayList<>();
    for (int row = 0; row < size.rows(); row++) {
      StringBuilder line = new StringBuilder();
      for (int column = 0; column < size.columns(); column++) {
        long cell = cell(row, column);
        if (Cells.glyph(cell) != Cells.CONTINUATION) {
          line.appendCodePoint(Cells.glyph(cell));
        }
        if (Cells.mark(cell) != 0) {
          line.appendCodePoint(Cells.mark(cell));
        }
      }
      lines.add(line.toString());
    }
    return lines;
  }

  @Override
  public String toString() {
    return lines().stream().map(String::stripTrailing).collect(joining("\n"));
  }
}

package cabinet.render;

import cabinet.api.Canvas;
import cabinet.api.Cell;
import cabinet.api.Colour;
import cabinet.api.Device;
import cabinet.api.Size;
import cabinet.api.Sprite;
import cabinet.api.Style;
import cabinet.api.Text;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.jline.utils.WCWidth;

/** A rectangle of a frame. It keeps the frame sound: no control character, no half a wide one. */
final class FrameCanvas implements Canvas {
  private final Frame frame;
  private final Size size;

  /** Where this canvas's own (0,0) lies in the frame. */
  private final Cell origin;

  /** The part of the frame that may be painted; the far edges are excluded. */
  private record Clip(int top, int left, int bottom, int right) {}

  private final Clip clip;

  FrameCanvas(Frame frame) {
    this(
        frame,
        new Cell(0, 0),
        frame.size(),
        new Clip(0, 0, frame.size().rows(), frame.size().columns()));
  }

  private FrameCanvas(Frame frame, Cell origin, Size size, Clip clip) {
    this.frame = frame;
    this.origin = origin;
    this.size = size;
    this.clip = clip;
  }

  /** The columns that a character takes in a terminal, once it has been made printable. */
  static int widthOf(int character) {
    return isCommon(character) || !Text.isPrintable(character) ? 1 : WCWidth.wcwidth(character);
  }

  /**
   * ASCII, and the lines and blocks that games are drawn with: all printable, and one column wide.
   */
  private static boolean isCommon(int character) {
    return (character >= ' ' && character <= '~')
        || character == '·'
        || (character >= '─' && character <= '▟');
  }

  @Override
  public int widthOf(String text) {
    int width = 0;
    for (int i = 0; i < text.length(); i += Character.charCount(text.codePointAt(i))) {
      width += widthOf(text.codePointAt(i));
    }
    return width;
  }

  @Override
  public Size size() {
    return size;
  }

  @Override
  public Device device() {
    return frame.device();
  }

  @Override
  public boolean hasColour() {
    return frame.look().colours() != Look.Colours.NONE;
  }

  @Override
  public boolean hasShades() {
    return frame.look().colours() == Look.Colours.FULL;
  }

  @Override
  public boolean hasUnicode() {
    return frame.look().unicode();
  }

  @Override
  public boolean hasPixels() {
    return frame.look().pixels();
  }

  @Override
  public void sprites(List<Sprite> sprites) {
    if (!hasPixels()) {
      return;
    }
    flood(Cells.withPen(Cells.BLANK, Cells.pen(Cells.BLANK) | Cells.SHEER));
    for (Sprite sprite : sprites) {
      frame
          .sprites()
          .add(
              sprite.moved(origin.column() * Sprite.CELL_WIDTH, origin.row() * Sprite.CELL_HEIGHT));
    }
  }

  @Override
  public Canvas area(int row, int column, Size part) {
    int top = origin.row() + row;
    int left = origin.column() + column;
    Clip inner =
        new Clip(
            Math.max(clip.top, top), Math.max(clip.left, left),
            Math.min(clip.bottom, top + part.rows()), Math.min(clip.right, left + part.columns()));
    return new FrameCanvas(frame, new Cell(top, left), part, inner);
  }

  @Override
  public void dim() {
    long[] cells = frame.cells();
    for (int row = clip.top; row < clip.bottom; row++) {
      for (int column = clip.left; column < clip.right; column++) {
        int at = row * frame.size().columns() + column;
        int attributes = Cells.has(cells[at], Cells.SHEER) ? Cells.SHEER | Cells.SHADED : 0;
        cells[at] =
            Cells.withPen(
                cells[at],
                Cells.pen(shade(Cells.ink(cells[at])), shade(Cells.paper(cells[at])), attributes));
      }
    }
  }

  /** One of the eight darkest greys, by the colour's brightness. */
  private static int shade(int colour) {
    int rgb = new Colour(colour).rgb();
    return Colour.BLACK.index() + ((rgb >> 16) + ((rgb >> 8) & 0xff) + (rgb & 0xff)) / 96;
  }

  @Override
  public void trackPointer() {
    frame.trackPointer();
  }

  @Override
  public void put(int row, int column, int glyph, Style style) {
    paint(row, column, glyph, style);
  }

  @Override
  public int text(int row, int column, String text, Style style) {
    int next = column;
    for (int i = 0; i < text.length(); i += Character.charCount(text.codePointAt(i))) {
      next += paint(row, next, text.codePointAt(i), style);
    }
    return next;
  }

  @Override
  public void dot(int y, int x, Colour colour) {
    int at = indexOf(Math.floorDiv(y, 2), x);
    if (at < 0) {
      return;
    }
    int backdrop = Colour.BLACK.index();
    int painted = hasColour() || colour.index() == backdrop ? colour.index() : Colour.WHITE.index();
    int top = y % 2 == 0 ? painted : Cells.half(frame.cells()[at], true);
    int bottom = y % 2 == 0 ? Cells.half(frame.cells()[at], false) : painted;
    // The backdrop is never the ink, so that the shape survives where colours are dropped.
    if (top == backdrop && bottom == backdrop) {
      set(at, Cells.BLANK);
    } else if (top == backdrop) {
      set(at, Cells.of('▄', Cells.pen(bottom, top, 0)));
    } else {
      set(at, Cells.of(top == bottom ? '█' : '▀', Cells.pen(top, bottom, 0)));
    }
  }

  void copy(Frame source) {
    sprites(source.sprites());
    for (int row = 0; row < source.size().rows(); row++) {
      for (int column = 0; column < source.size().columns(); column++) {
        int at = indexOf(row, column);
        if (at >= 0) {
          set(at, source.cell(row, column));
        }
      }
    }
  }

  @Override
  public void fill(int glyph, Style style) {
    if (style.paper() == null || glyph < ' ' || glyph >= 0x7f) {
      Canvas.super.fill(glyph, style);
      return;
    }
    flood(Cells.of(glyph, pen(style, Cells.BLANK)));
  }

  @Override
  public void backdrop(Object subject, Consumer<Canvas> painter) {
    if (clip.bottom - clip.top < rows() || clip.right - clip.left < columns()) {
      Canvas.super.backdrop(subject, painter);
      return;
    }
    long[] scenery = BackdropCache.of(subject, painter, size, frame.look()).cells();
    for (int row = 0; row < rows() && columns() > 0; row++) {
      int start = indexOf(row, 0);
      set(start, Cells.BLANK);
      set(start + columns() - 1, Cells.BLANK);
      System.arraycopy(scenery, row * columns(), frame.cells(), start, columns());
    }
  }

  private void flood(long cell) {
    for (int row = clip.top; row < clip.bottom && clip.left < clip.right; row++) {
      int start = row * frame.size().columns();
      // Only at the two ends can half of a wide character be left outside.
      set(start + clip.left, cell);
      set(start + clip.right - 1, cell);
      Arrays.fill(frame.cells(), start + clip.left, start + clip.right, cell);
    }
  }

  /** Paints one character, and returns its width. */
  private int paint(int row, int column, int character, Style style) {
    int glyph = isCommon(character) || Text.isPrintable(character) ? character : Text.UNPRINTABLE;
    int width = widthOf(glyph);
    if (width == 0) {
      combine(indexOf(row, column - 1), glyph);
      return 0;
    }
    int at = indexOf(row, column);
    if (at >= 0) {
      int pen = pen(style, frame.cells()[at]);
      boolean whole = width == 1 || indexOf(row, column + 1) >= 0;
      set(at, Cells.of(whole ? glyph : ' ', pen));
      if (whole && width == 2) {
        set(at + 1, Cells.of(Cells.CONTINUATION, pen));
      }
    }
    return width;
  }

  private static int pen(Style style, long beneath) {
    Colour paper = style.paper();
    int attributes = (style.isBold() ? Cells.BOLD : 0) | (style.isInverse() ? Cells.INVERSE : 0);
    return Cells.pen(
        style.ink().index(), paper == null ? Cells.paper(beneath) : paper.index(), attributes);
  }

  /**
   * A mark in the last column is dropped: with wrapping off, terminals put it on the wrong cell.
   */
  private void combine(int at, int mark) {
    if (at >= 0 && (at + 1) % frame.size().columns() != 0) {
      long[] cells = frame.cells();
      int base = Cells.glyph(cells[at]) == Cells.CONTINUATION ? at - 1 : at;
      cells[base] = Cells.withMark(cells[base], mark);
    }
  }

  /** Covering either half of a wide character blanks the other half. */
  private void set(int at, long cell) {
    long[] cells = frame.cells();
    if (Cells.glyph(cells[at]) == Cells.CONTINUATION) {
      cells[at - 1] = Cells.of(' ', Cells.pen(cells[at - 1]));
    } else if (at + 1 < cells.length && Cells.glyph(cells[at + 1]) == Cells.CONTINUATION) {
      cells[at + 1] = Cells.of(' ', Cells.pen(cells[at + 1]));
    }
    cells[at] = cell;
  }

  /** The cell's place in the frame's array, or -1 if it is clipped. */
  private int indexOf(int row, int column) {
    int y = origin.row() + row;
    int x = origin.column() + column;
    boolean inside = y >= clip.top && y < clip.bottom && x >= clip.left && x < clip.right;
    return inside ? y * frame.size().columns() + x : -1;
  }
}

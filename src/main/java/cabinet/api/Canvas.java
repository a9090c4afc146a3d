package cabinet.api;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * A grid of character cells to paint on. Whatever falls outside it is clipped, and control
 * characters become a visible mark, so any text is safe to draw.
 */
public interface Canvas {
  Size size();

  /** False under {@code NO_COLOR} and in plain text, where glyphs must tell things apart. */
  boolean hasColour();

  /** False with 16 colours or none, where a dark shade looks like the colour itself. */
  boolean hasShades();

  /** False where every glyph will be replaced by its nearest likeness in ASCII. */
  boolean hasUnicode();

  /** True on a screen that can show {@link #sprites}, such as the desktop window. */
  boolean hasPixels();

  /** The controls of whoever is looking. */
  default Device device() {
    return Device.TERMINAL;
  }

  /**
   * Covers this canvas with pictures, the later over the earlier, if it {@link #hasPixels}. Cells
   * that are painted afterwards show on top of them.
   */
  void sprites(List<Sprite> sprites);

  void put(int row, int column, int glyph, Style style);

  /** Writes one line, and returns the column after its end. */
  int text(int row, int column, String text, Style style);

  /**
   * Paints half a cell. Dots are square: there are two to a row, so {@code y} runs twice as far.
   */
  void dot(int y, int x, Colour colour);

  /** How many columns the text takes: a Chinese character takes two, and an accent none. */
  int widthOf(String text);

  /** A part of this canvas, with its own origin and its own edges. */
  Canvas area(int row, int column, Size size);

  /** Fades what has been painted so far to dark greys, to set off a panel that goes on top. */
  void dim();

  /** Asks for mouse input for as long as this picture shows. */
  void trackPointer();

  default int rows() {
    return size().rows();
  }

  default int columns() {
    return size().columns();
  }

  /** An area of the given size in the middle of this canvas. */
  default Canvas middle(Size size) {
    return area((rows() - size.rows()) / 2, (columns() - size.columns()) / 2, size);
  }

  default void fill(int glyph, Style style) {
    for (int row = 0; row < rows(); row++) {
      for (int column = 0; column < columns(); column++) {
        put(row, column, glyph, style);
      }
    }
  }

  /**
   * Covers the canvas with scenery on black. It may be a copy of what this painter drew earlier, so
   * the painter must draw cells only, and depend on nothing but the subject, which never changes.
   */
  default void backdrop(Object subject, Consumer<Canvas> painter) {
    clear(Colour.BLACK);
    painter.accept(this);
  }

  default void clear(Colour paper) {
    fill(' ', Style.PLAIN.on(paper));
  }

  default void centred(int row, String text, Style style) {
    text(row, (columns() - widthOf(text)) / 2, text, style);
  }

  /** Writes one line so that it ends just before the given column. */
  default void textBefore(int row, int column, String text, Style style) {
    text(row, column - widthOf(text), text, style);
  }

  /** Draws a line round the edge. */
  default void border(Style style) {
    String rule = "─".repeat(Math.max(0, columns() - 2));
    text(0, 0, "╭" + rule + "╮", style);
    for (int row = 1; row < rows() - 1; row++) {
      put(row, 0, '│', style);
      put(row, columns() - 1, '│', style);
    }
    text(rows() - 1, 0, "╰" + rule + "╯", style);
  }

  /** The text, ending in an ellipsis if it would take more than the given width. */
  default String cut(String text, int width) {
    return widthOf(text) <= width ? text : text.substring(0, fitting(text, width - 1)) + "…";
  }

  /** The text as lines no wider than this canvas, broken at spaces where it has any. */
  default List<String> wrap(String text) {
    List<String> lines = new ArrayList<>();
    for (String rest = text.strip(); !rest.isEmpty(); ) {
      int end = Math.max(fitting(rest, columns()), rest.offsetByCodePoints(0, 1));
      int space = rest.lastIndexOf(' ', end);
      end = end < rest.length() && space > 0 ? space : end;
      lines.add(rest.substring(0, end).stripTrailing());
      rest = rest.substring(end).stripLeading();
    }
    return lines;
  }

  /** Writes wrapped text from the given row down, and returns the row after it. */
  default int paragraph(int row, String text, Style style) {
    int next = row;
    for (String line : wrap(text)) {
      text(next++, 0, line, style);
    }
    return next;
  }

  /** The length of the longest start of the text that is no wider than the given width. */
  private int fitting(String text, int width) {
    int end = 0;
    for (int used = 0; end < text.length(); ) {
      int next = text.offsetByCodePoints(end, 1);
      used += widthOf(text.substring(end, next));
      if (used > width) {
        break;
      }
      end = next;
    }
    return end;
  }
}

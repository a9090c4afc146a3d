package cabinet.api;

import java.util.List;

/** The furniture that every game's screen has, so that all of them look like one arcade. */
public final class Hud {
  private static final Style KEY = Style.of(Colour.YELLOW);
  private static final Style FIGURE = Style.of(Colour.WHITE).bold();

  private Hud() {}

  /** A labelled figure on the status line, or a key and what it does on the line of hints. */
  public record Item(String label, String value) {}

  public static Item item(String label, String value) {
    return new Item(label, value);
  }

  public static Item item(String label, long value) {
    return new Item(label, Text.number(value));
  }

  /** The top row: a title on the left and figures on the right. */
  public static void statusLine(Canvas canvas, String title, Colour accent, Item... figures) {
    Canvas line = strip(canvas, 0);
    int width = 0;
    for (Item figure : figures) {
      width += line.widthOf(figure.label() + figure.value()) + 4;
    }
    int column = line.columns() - width + 2;
    if (column > 4) {
      line.text(0, 1, line.cut(title, column - 3), Style.of(accent).bold());
    }
    for (Item figure : figures) {
      column = line.text(0, column, figure.label() + " ", Style.FAINT);
      column = line.text(0, column, figure.value(), FIGURE) + 3;
    }
  }

  /** The bottom row, made from actions. */
  public static void hints(Canvas canvas, List<Action> actions) {
    List<Description.Control> lines = Legend.hints(actions, canvas.device());
    Item[] items = new Item[lines.size()];
    for (int i = 0; i < items.length; i++) {
      items[i] = item(lines.get(i).keys(), lines.get(i).action());
    }
    hints(canvas, items);
  }

  /** The bottom row: keys and what they do, as many as fit. */
  public static void hints(Canvas canvas, Item... keys) {
    Canvas line = strip(canvas, canvas.rows() - 1);
    int column = 1;
    for (Item key : keys) {
      if (column + line.widthOf(key.label() + " " + key.value()) <= line.columns()) {
        column = line.text(0, column, key.label() + " ", KEY);
        column = line.text(0, column, key.value(), Style.FAINT) + 2;
      }
    }
  }

  /** A framed notice whose top is on the given row. Its first line is the headline. */
  public static void banner(Canvas canvas, int row, Colour accent, String... lines) {
    int width = 0;
    for (String line : lines) {
      width = Math.max(width, canvas.widthOf(line) + 8);
    }
    width = Math.min(width, canvas.columns());
    Canvas box =
        canvas.area(row, (canvas.columns() - width) / 2, new Size(lines.length + 2, width));
    box.clear(Colour.CHARCOAL);
    box.border(Style.of(accent));
    for (int i = 0; i < lines.length; i++) {
      box.centred(
          i + 1, box.cut(lines[i], width - 2), i == 0 ? Style.of(accent).bold() : Style.PLAIN);
    }
  }

  /** A bar for a status line: so many of a total, in the given number of cells. */
  public static String meter(int value, int total, int width) {
    int full = Math.clamp(Math.ceilDiv((long) value * width, Math.max(1, total)), 0, width);
    return "■".repeat(full) + "·".repeat(width - full);
  }

  private static Canvas strip(Canvas canvas, int row) {
    Canvas line = canvas.area(row, 0, new Size(1, canvas.columns()));
    line.clear(Colour.CHARCOAL);
    return line;
  }
}

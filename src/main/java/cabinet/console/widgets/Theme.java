package cabinet.console.widgets;

import cabinet.api.Canvas;
import cabinet.api.Colour;
import cabinet.api.Size;
import cabinet.api.Style;

/** The console's own colours, and the frames that its screens share. */
public final class Theme {
  public static final Colour ACCENT = Colour.YELLOW;
  public static final Style HEADING = Style.of(Colour.CYAN).bold();
  public static final Style STRONG = Style.of(Colour.WHITE).bold();
  public static final Style KEY = Style.of(ACCENT);
  public static final Style RULE = Style.of(Colour.SLATE);
  public static final Style HIGHLIGHT = Style.of(ACCENT).on(Colour.BLACK).inverse();

  private Theme() {}

  /** A titled box in the middle of the canvas. Returns the room inside its margins. */
  public static Canvas panel(Canvas canvas, Size inside, String title, Colour accent) {
    canvas.dim();
    Canvas box =
        canvas.middle(new Size(inside.rows() + 4, inside.columns() + 6).atMost(canvas.size()));
    box.clear(Colour.CHARCOAL);
    box.border(Style.of(accent));
    box.centred(0, " " + box.cut(title, inside.columns()) + " ", Style.of(accent).bold());
    return box.middle(new Size(box.rows() - 4, box.columns() - 6));
  }

  /** A line across the canvas that carries a heading. */
  public static void heading(Canvas canvas, int row, String text, Style style) {
    int end = canvas.text(row, 1, text, style);
    canvas.text(row, end + 1, "─".repeat(Math.max(0, canvas.columns() - end - 1)), RULE);
  }

  /** One row of a list, filled with the highlight if it is the chosen one. */
  public static Canvas listRow(Canvas list, int row, boolean chosen) {
    Canvas line = list.area(row, 0, new Size(1, list.columns()));
    if (chosen) {
      line.fill(' ', HIGHLIGHT);
    }
    return line;
  }
}

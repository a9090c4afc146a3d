package cabinet.console;

import cabinet.api.Canvas;
import cabinet.api.Colour;
import cabinet.api.Size;
import cabinet.api.Style;
import java.util.ArrayList;
import java.util.List;

/** What the console itself has to say, over whichever screen is showing. */
final class Overlays {
  private Overlays() {}

  static void notice(Canvas canvas, String text) {
    List<String> lines = margins(canvas).wrap(text);
    strip(
        canvas, canvas.rows() - lines.size(), lines, Style.of(Colour.WHITE).on(Colour.NAVY).bold());
  }

  static void alarm(Canvas canvas, String cause) {
    List<String> lines = margins(canvas).wrap("Not saved yet; still trying. " + cause);
    strip(canvas, 0, lines, Style.of(Colour.WHITE).on(new Colour(124)).bold());
  }

  static void tooSmall(Canvas canvas, Size needed) {
    List<String> lines = new ArrayList<>(canvas.wrap("Window too small"));
    lines.addAll(canvas.wrap("Needs " + needed));
    lines.addAll(canvas.wrap("Now " + canvas.size()));
    int row = Math.max(0, (canvas.rows() - lines.size()) / 2);
    for (String line : lines) {
      canvas.centred(row++, line, Style.of(Colour.YELLOW));
    }
  }

  private static Canvas margins(Canvas canvas) {
    return canvas.middle(new Size(canvas.rows(), canvas.columns() - 2));
  }

  private static void strip(Canvas canvas, int top, List<String> lines, Style style) {
    Canvas strip = canvas.area(top, 0, new Size(lines.size(), canvas.columns()));
    strip.fill(' ', style);
    for (int row = 0; row < lines.size(); row++) {
      strip.text(row, 1, lines.get(row), style);
    }
  }
}

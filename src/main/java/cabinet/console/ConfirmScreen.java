package cabinet.console;

import cabinet.api.Canvas;
import cabinet.api.Colour;
import cabinet.api.Hud;
import cabinet.api.Input;
import cabinet.api.Key;
import cabinet.api.Size;
import cabinet.api.Style;
import cabinet.console.widgets.Theme;

/** Asks for a yes or a no over another screen. Keys that were typed ahead do not answer it. */
public final class ConfirmScreen implements Screen {
  private static final int DEAF_MILLIS = 500;
  private static final int WIDTH = 48;

  private final Console console;
  private final Screen beneath;
  private final String text;
  private final Runnable yes;
  private final long listensFrom;

  public ConfirmScreen(Console console, Screen beneath, String text, Runnable yes) {
    this.console = console;
    this.beneath = beneath;
    this.text = text;
    this.yes = yes;
    listensFrom = console.after(DEAF_MILLIS);
  }

  @Override
  public void draw(Canvas canvas) {
    beneath.draw(canvas);
    int lines = canvas.area(0, 0, new Size(1, WIDTH)).wrap(text).size();
    Canvas page = Theme.panel(canvas, new Size(lines + 2, WIDTH), "Are you sure?", Colour.ORANGE);
    page.centred(page.paragraph(0, text, Style.PLAIN) + 1, "y: yes      n: no", Theme.KEY);
    Hud.hints(canvas, Hud.item("y", "yes"), Hud.item("n", "no"));
  }

  @Override
  public void handle(Input input) {
    if (console.now() >= listensFrom && (input.is('y') || input.is('n') || input.is(Key.ESCAPE))) {
      console.back();
      if (input.is('y')) {
        yes.run();
      }
    }
  }

  @Override
  public Help help() {
    return Help.of("Are you sure?", text, "y", "yes", "n, Esc", "no");
  }

  @Override
  public Size size() {
    return beneath.size();
  }
}

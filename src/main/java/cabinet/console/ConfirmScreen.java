package cabinet.console;

import static java.util.stream.Collectors.joining;

import cabinet.api.Action;
import cabinet.api.Canvas;
import cabinet.api.Colour;
import cabinet.api.Hud;
import cabinet.api.Key;
import cabinet.api.Legend;
import cabinet.api.Size;
import cabinet.api.Style;
import cabinet.console.widgets.Theme;

/** Asks for a yes or a no over another screen. Keys that were typed ahead do not answer it. */
public final class ConfirmScreen implements Screen {
  private static final int DEAF_MILLIS = 500;
  private static final int WIDTH = 48;
  private static final Action YES = Action.of("yes", "yes", Key.of('y'));
  private static final Action NO = Action.of("no", "no", Key.of('n'), Key.ESCAPE);

  private final Console console;
  private final Screen beneath;
  private final String text;
  private final Runnable yes;
  private final Runnable no;
  private final long listensFrom;

  public ConfirmScreen(Console console, Screen beneath, String text, Runnable yes) {
    this(console, beneath, text, yes, () -> {});
  }

  public ConfirmScreen(Console console, Screen beneath, String text, Runnable yes, Runnable no) {
    this.no = no;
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
    page.centred(
        page.paragraph(0, text, Style.PLAIN) + 1,
        Legend.hints(keys().actions(), canvas.device()).stream()
            .map(hint -> hint.keys() + ": " + hint.action())
            .collect(joining("      ")),
        Theme.KEY);
    Hud.hints(canvas, keys().actions());
  }

  @Override
  public KeyMap keys() {
    return new KeyMap().on(YES, () -> answer(yes)).on(NO, () -> answer(no));
  }

  private void answer(Runnable consequence) {
    if (console.now() >= listensFrom) {
      console.back();
      consequence.run();
    }
  }

  @Override
  public Help help() {
    return new Help("Are you sure?", text);
  }

  @Override
  public Size size() {
    return beneath.size();
  }
}

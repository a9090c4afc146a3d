package cabinet.console;

import cabinet.api.Action;
import cabinet.api.Canvas;
import cabinet.api.Colour;
import cabinet.api.Description.Control;
import cabinet.api.Hud;
import cabinet.api.Key;
import cabinet.api.Legend;
import cabinet.api.Size;
import cabinet.api.Style;
import cabinet.console.widgets.Theme;
import java.util.ArrayList;
import java.util.List;

/** Explains the screen beneath it. */
final class HelpScreen implements Screen {
  private static final int WIDTH = 62;

  /** A longer list of keys pushes only its own explanation along. */
  private static final int WIDEST_KEYS = 16;

  private static final Action CLOSE =
      Action.of("close", "close the help", Key.ESCAPE, Key.ENTER, Key.F1, Key.of('q'));

  private final Console console;
  private final Screen subject;

  HelpScreen(Console console, Screen subject) {
    this.console = console;
    this.subject = subject;
  }

  @Override
  public void draw(Canvas canvas) {
    Help help = help();
    subject.draw(canvas);
    int about = canvas.area(0, 0, new Size(1, WIDTH)).wrap(help.about()).size();
    Canvas page =
        Theme.panel(
            canvas, new Size(about + 1 + help.controls().size(), WIDTH), help.title(), Colour.CYAN);
    int row = page.paragraph(0, help.about(), Style.PLAIN) + 1;
    int keyWidth =
        help.controls().stream()
            .mapToInt(key -> page.widthOf(key.keys()))
            .filter(width -> width <= WIDEST_KEYS)
            .max()
            .orElse(0);
    for (Control control : help.controls()) {
      int end = page.text(row, 0, control.keys(), Theme.KEY);
      page.text(row++, Math.max(end, keyWidth) + 3, control.action(), Style.PLAIN);
    }
    Hud.hints(canvas, keys().actions());
  }

  @Override
  public KeyMap keys() {
    return new KeyMap().on(CLOSE, console::back);
  }

  @Override
  public Help help() {
    Help help = subject.help();
    List<Control> lines = new ArrayList<>(help.controls());
    lines.addAll(Legend.help(subject.keys().actions(), console.device()));
    lines.addAll(Legend.help(console.actions(), console.device()));
    return new Help(help.title(), help.about(), lines);
  }

  @Override
  public Size size() {
    return subject.size();
  }

  @Override
  public Size smallest() {
    return subject.smallest();
  }
}

package cabinet.console;

import cabinet.api.Canvas;
import cabinet.api.Colour;
import cabinet.api.Description.Control;
import cabinet.api.Hud;
import cabinet.api.Input;
import cabinet.api.Key;
import cabinet.api.Size;
import cabinet.api.Style;
import cabinet.console.widgets.Theme;

/** Explains the screen beneath it. */
final class HelpScreen implements Screen {
  private static final int WIDTH = 62;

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
            canvas, new Size(about + 1 + help.keys().size(), WIDTH), help.title(), Colour.CYAN);
    int row = page.paragraph(0, help.about(), Style.PLAIN) + 1;
    int keyWidth = help.keys().stream().mapToInt(key -> page.widthOf(key.keys())).max().orElse(0);
    for (Control control : help.keys()) {
      page.text(row, 0, control.keys(), Theme.KEY);
      page.text(row++, keyWidth + 3, control.action(), Style.PLAIN);
    }
    Hud.hints(canvas, Hud.item("Esc", "close the help"));
  }

  @Override
  public void handle(Input input) {
    if (input.is(Key.ESCAPE) || input.is(Key.ENTER) || input.is(Key.F1) || input.is('q')) {
      console.back();
    }
  }

  @Override
  public Help help() {
    Help help = subject.help();
    return (console.speaker().isPluggedIn() ? help.and("F2", "sound off or on") : help)
        .and("Ctrl-C", "save and quit");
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

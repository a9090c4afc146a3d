package cabinet.console.screens;

import cabinet.api.Canvas;
import cabinet.api.Colour;
import cabinet.api.Description.Control;
import cabinet.api.Size;
import cabinet.api.Style;
import cabinet.console.widgets.Miniature;
import cabinet.console.widgets.Theme;
import cabinet.engine.InstalledGame;
import cabinet.kernel.Kernel;
import cabinet.kernel.Summary;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The starting screen's preview: what a game is about, or how a paused one looks. */
final class PreviewPanel {
  static final Size SIZE = new Size(11, 40);

  private static final int MOST_CONTROLS = 3;

  private final Kernel kernel;
  private @Nullable Summary shown;
  private Optional<Miniature> picture = Optional.empty();

  PreviewPanel(Kernel kernel) {
    this.kernel = kernel;
  }

  void forget() {
    shown = null;
  }

  static void showGame(Canvas canvas, InstalledGame<?, ?> game) {
    Canvas page = frame(canvas, game.title());
    page.paragraph(0, game.description().blurb(), Style.PLAIN);
    List<Control> all = game.controls(game.game().actions(), canvas.device());
    List<Control> controls = all.subList(0, Math.min(MOST_CONTROLS, all.size()));
    int row = page.rows() - controls.size();
    for (Control control : controls) {
      int column = page.text(row, 0, control.keys(), Theme.KEY) + 1;
      page.text(row++, column, page.cut(control.action(), page.columns() - column), Style.FAINT);
    }
  }

  void showRun(Canvas canvas, Summary run) {
    if (!run.equals(shown)) {
      shown = run;
      picture = kernel.preview(run.pid()).map(Miniature::new);
    }
    picture.ifPresentOrElse(
        miniature -> miniature.draw(canvas),
        () ->
            frame(canvas, kernel.catalogue().titleOf(run.game()))
                .centred(3, "No picture", Style.FAINT));
  }

  private static Canvas frame(Canvas canvas, String title) {
    Canvas box = canvas.area(1, 0, new Size(canvas.rows() - 1, canvas.columns()));
    box.border(Style.of(Colour.VIOLET));
    box.text(0, 2, " " + box.cut(title, box.columns() - 6) + " ", Theme.STRONG);
    return box.middle(new Size(box.rows() - 2, box.columns() - 4));
  }
}

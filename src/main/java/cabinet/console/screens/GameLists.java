package cabinet.console.screens;

import cabinet.api.Canvas;
import cabinet.api.Key;
import cabinet.api.Size;
import cabinet.api.Style;
import cabinet.api.Text;
import cabinet.console.KeyMap;
import cabinet.console.ScreenActions;
import cabinet.console.widgets.ListCursor;
import cabinet.console.widgets.Theme;
import cabinet.engine.Catalogue;
import cabinet.engine.InstalledGame;
import cabinet.kernel.Summary;
import java.util.List;
import java.util.Optional;

/** The starting screen's two columns, and the one highlight that they share. */
final class GameLists {
  static final int TOP = 11;
  static final int LEFT_WIDTH = 35;
  static final int RIGHT = 39;

  private static final int ROWS = 11;

  private final Catalogue catalogue;
  private final ListCursor game;
  private final ListCursor run = new ListCursor(ROWS, 0);
  private List<Summary> runs = List.of();
  private boolean onRuns;

  GameLists(Catalogue catalogue) {
    this.catalogue = catalogue;
    game = new ListCursor(ROWS, catalogue.games().size());
  }

  void list(List<Summary> paused) {
    runs = paused;
    run.resize(runs.size());
    onRuns &= hasRuns();
  }

  boolean hasRuns() {
    return !runs.isEmpty();
  }

  void highlight(long pid) {
    run.moveTo(runs.stream().map(Summary::pid).toList().indexOf(pid));
    onRuns = hasRuns();
  }

  Optional<Summary> highlightedRun() {
    return onRuns ? Optional.of(runs.get(run.row())) : Optional.empty();
  }

  /** The highlighted game, or the game of the highlighted run. */
  InstalledGame<?, ?> highlightedGame() {
    return highlightedRun()
        .flatMap(paused -> catalogue.find(paused.game()))
        .orElse(catalogue.games().get(game.row()));
  }

  String nameOf(Summary paused) {
    return paused.pid()
        + ": "
        + (paused.name().isEmpty() ? catalogue.titleOf(paused.game()) : paused.name());
  }

  /** The keys that move the highlight. Going right needs the list of runs, so it may ask for it. */
  KeyMap keys(Runnable requireRuns) {
    String columns = "choose the games or the paused games";
    return (onRuns ? run : game)
        .keys("", "move the highlight")
        .on(ScreenActions.unhinted("games", columns, Key.LEFT), () -> onRuns = false)
        .on(
            ScreenActions.unhinted("paused", columns, Key.RIGHT),
            () -> {
              requireRuns.run();
              onRuns = hasRuns();
            });
  }

  void draw(Canvas canvas, boolean listed) {
    drawGames(canvas.area(TOP, 1, new Size(ROWS + 1, LEFT_WIDTH + 1)));
    Canvas right = canvas.area(TOP, RIGHT, new Size(ROWS + 1, PreviewPanel.SIZE.columns()));
    Theme.heading(
        right, 0, ("PAUSED " + run.position()).strip(), onRuns ? Theme.HEADING : Style.FAINT);
    if (hasRuns()) {
      drawRuns(right);
    } else if (listed) {
      right.text(1, 1, "Esc pauses a game; it will wait here.", Style.FAINT);
    }
  }

  private void drawGames(Canvas list) {
    Theme.heading(
        list, 0, ("GAMES " + game.position()).strip(), onRuns ? Style.FAINT : Theme.HEADING);
    for (int i = game.first(); i < game.end(); i++) {
      boolean chosen = !onRuns && i == game.row();
      Canvas line = Theme.listRow(list, 1 + i - game.first(), chosen);
      line.text(
          0,
          1,
          line.cut(catalogue.games().get(i).title(), LEFT_WIDTH - 1),
          chosen ? Theme.HIGHLIGHT : Style.PLAIN);
    }
  }

  private void drawRuns(Canvas list) {
    int scoreEnd = list.columns() - 9;
    int timeEnd = list.columns() - 1;
    list.textBefore(0, scoreEnd + 1, " score ", Style.FAINT);
    list.textBefore(0, timeEnd + 1, " time ", Style.FAINT);
    for (int i = run.first(); i < run.end(); i++) {
      Summary paused = runs.get(i);
      boolean chosen = onRuns && i == run.row();
      Canvas line = Theme.listRow(list, 1 + i - run.first(), chosen);
      String score = Text.number(paused.tally().score());
      line.text(
          0,
          1,
          line.cut(nameOf(paused), scoreEnd - score.length() - 2),
          chosen ? Theme.HIGHLIGHT : Style.PLAIN);
      line.textBefore(0, scoreEnd, score, chosen ? Theme.HIGHLIGHT : Theme.STRONG);
      line.textBefore(
          0,
          timeEnd,
          Text.clock(paused.tally().playedMillis()),
          chosen ? Theme.HIGHLIGHT : Style.FAINT);
    }
  }
}

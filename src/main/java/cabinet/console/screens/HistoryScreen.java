package cabinet.console.screens;

import cabinet.api.Canvas;
import cabinet.api.Colour;
import cabinet.api.Hud;
import cabinet.api.Key;
import cabinet.api.Outcome;
import cabinet.api.Size;
import cabinet.api.Style;
import cabinet.api.Text;
import cabinet.console.Help;
import cabinet.console.KeyMap;
import cabinet.console.Screen;
import cabinet.console.ScreenActions;
import cabinet.console.widgets.ListCursor;
import cabinet.console.widgets.Theme;
import cabinet.engine.recording.Ranking;
import cabinet.engine.recording.Tally;
import cabinet.kernel.Summary;
import java.util.List;

/** The finished games, the latest first, each ready to be watched. */
final class HistoryScreen implements Screen {
  private static final int ROWS = 19;

  private final Navigator navigator;
  private final ListCursor cursor = new ListCursor(ROWS, 0);
  private List<Summary> runs = List.of();

  HistoryScreen(Navigator navigator) {
    this.navigator = navigator;
    uncover();
  }

  @Override
  public void uncover() {
    runs = navigator.kernel().history();
    cursor.resize(runs.size());
  }

  @Override
  public void draw(Canvas canvas) {
    Hud.statusLine(canvas, ("HISTORY  " + cursor.position()).strip(), Theme.ACCENT);
    Canvas list = canvas.area(2, 1, new Size(ROWS + 1, canvas.columns() - 2));
    if (runs.isEmpty()) {
      list.text(0, 1, "Finish a game, and you can watch it again here.", Style.FAINT);
    } else {
      columns(list, Style.FAINT, "game", "result", "score", "time", "date", "");
    }
    for (int i = cursor.first(); i < cursor.end(); i++) {
      Summary run = runs.get(i);
      Tally tally = run.tally();
      boolean chosen = i == cursor.row();
      String note =
          !run.isRecorded()
              ? "no replay"
              : tally.ranking() != Ranking.RANKED ? tally.ranking().word() : run.table().label();
      columns(
          Theme.listRow(list, 1 + i - cursor.first(), chosen),
          chosen
              ? Theme.HIGHLIGHT
              : tally.outcome() == Outcome.WON ? Style.of(Colour.LIME) : Style.PLAIN,
          run.pid() + ": " + navigator.kernel().catalogue().titleOf(run.game()),
          Text.lower(tally.outcome().name()),
          Text.number(tally.score()),
          Text.clock(tally.playedMillis()),
          run.day().toString(),
          note);
    }
    keys().drawHints(canvas);
  }

  private static void columns(Canvas line, Style style, String... texts) {
    line.text(0, 1, line.cut(texts[0], 22), style);
    line.text(0, 24, texts[1], style);
    line.textBefore(0, 39, texts[2], style);
    line.textBefore(0, 48, texts[3], style);
    line.text(0, 50, texts[4], style);
    line.text(0, 62, line.cut(texts[5], 15), style);
  }

  @Override
  public KeyMap keys() {
    return cursor
        .keys("choose", "choose a game")
        .onlyIf(
            !runs.isEmpty(),
            ScreenActions.WATCH,
            () -> navigator.watch(navigator.kernel().replay(runs.get(cursor.row()))))
        .on(ScreenActions.back(Key.of('h')), navigator.console()::back);
  }

  @Override
  public Help help() {
    return new Help(
        "History",
        "Every result is kept. So are the replays of your 50 latest games, and of all that are in a score table.");
  }
}

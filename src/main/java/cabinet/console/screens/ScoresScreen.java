package cabinet.console.screens;

import cabinet.api.Action;
import cabinet.api.Canvas;
import cabinet.api.Hud;
import cabinet.api.Key;
import cabinet.api.Size;
import cabinet.api.Style;
import cabinet.console.Help;
import cabinet.console.KeyMap;
import cabinet.console.Screen;
import cabinet.console.ScreenActions;
import cabinet.console.widgets.ListCursor;
import cabinet.console.widgets.ScoreRows;
import cabinet.console.widgets.Theme;
import cabinet.engine.InstalledGame;
import cabinet.kernel.ranking.ScoreTable;
import cabinet.kernel.ranking.Scores;
import java.util.List;

/** The score tables: one game at a time, and one table for each way of playing it. */
final class ScoresScreen implements Screen {
  private static final int LIST_ROWS = 19;
  private static final Action INTO_TABLE = Action.of("table", "into the table", Key.RIGHT);
  private static final Action NEXT_TABLE = Action.of("table", "next table", Key.RIGHT);
  private static final Action TO_GAMES =
      ScreenActions.unhinted("games", "back to the games", Key.LEFT);

  private final Navigator navigator;
  private final List<InstalledGame<?, ?>> games;
  private final ListCursor game;
  private List<ScoreTable> tables = List.of();
  private final ListCursor entry = new ListCursor(Scores.PLACES, 0);
  private int table;
  private boolean inTable;

  ScoresScreen(Navigator navigator, InstalledGame<?, ?> first) {
    this.navigator = navigator;
    games = navigator.kernel().catalogue().games();
    game = new ListCursor(LIST_ROWS, games.size());
    game.moveTo(games.stream().map(InstalledGame::id).toList().indexOf(first.id()));
    load();
  }

  @Override
  public void draw(Canvas canvas) {
    Hud.statusLine(canvas, "HIGH SCORES", Theme.ACCENT);
    Canvas list = canvas.area(2, 1, new Size(LIST_ROWS + 1, 24));
    Theme.heading(list, 0, "GAMES", Theme.HEADING);
    for (int i = game.first(); i < game.end(); i++) {
      boolean chosen = i == game.row();
      Canvas line = Theme.listRow(list, 1 + i - game.first(), chosen && !inTable);
      line.text(
          0,
          1,
          line.cut(games.get(i).title(), 22),
          !chosen ? Style.PLAIN : inTable ? Theme.KEY.bold() : Theme.HIGHLIGHT);
    }
    drawTable(canvas.area(2, 28, new Size(LIST_ROWS + 1, 51)));
    keys().drawHints(canvas);
  }

  private void drawTable(Canvas page) {
    if (tables.isEmpty()) {
      Theme.heading(page, 0, "NO SCORES YET", Theme.HEADING);
      page.text(1, 1, "Finish a game and its score will be here.", Style.FAINT);
      return;
    }

    Theme.heading(page, 0, "TABLE " + (table + 1) + " OF " + tables.size(), Theme.HEADING);
    String title = navigator.kernel().scores().titleOf(tables.get(table).leader());
    int row = page.area(1, 1, new Size(3, page.columns() - 1)).paragraph(0, title, Theme.STRONG);
    ScoreRows.draw(
        page.area(Math.min(row, 3) + 2, 0, page.size()),
        tables.get(table).entries(),
        inTable ? entry.row() : -1);
  }

  @Override
  public KeyMap keys() {
    KeyMap list =
        inTable
            ? entry.keys("choose", "choose an entry")
            : game.keys("choose", "choose a game").then(this::load);
    return list.onlyIf(
            !tables.isEmpty(),
            inTable ? NEXT_TABLE : INTO_TABLE,
            () -> {
              show(inTable ? (table + 1) % tables.size() : table);
              inTable = true;
            })
        .onlyIf(inTable, TO_GAMES, () -> inTable = false)
        .onlyIf(
            !tables.isEmpty(),
            ScreenActions.WATCH,
            () ->
                navigator.watch(
                    navigator
                        .kernel()
                        .replay(tables.get(table).entries().get(inTable ? entry.row() : 0))))
        .on(ScreenActions.back(Key.of('t')), navigator.console()::back);
  }

  @Override
  public Help help() {
    return new Help(
        "High scores",
        "Each set of options has a table of its own. Of equal scores, the quicker leads. A game that was rewound, copied or taken over, or had a chosen seed or a cheat, is not ranked. A daily table takes only your first try.");
  }

  private void show(int index) {
    table = index;
    entry.resize(tables.get(table).entries().size());
    entry.moveTo(0);
  }

  private void load() {
    table = 0;
    tables = navigator.kernel().scores().tables(games.get(game.row()).id());
  }
}

package cabinet.console.screens;

import cabinet.api.Action;
import cabinet.api.Canvas;
import cabinet.api.Colour;
import cabinet.api.ConsoleActions;
import cabinet.api.Key;
import cabinet.api.Outcome;
import cabinet.api.Refusal;
import cabinet.api.Size;
import cabinet.api.Status;
import cabinet.api.Style;
import cabinet.api.Text;
import cabinet.console.Console;
import cabinet.console.Help;
import cabinet.console.KeyMap;
import cabinet.console.Screen;
import cabinet.console.ScreenActions;
import cabinet.console.widgets.ScoreRows;
import cabinet.console.widgets.Theme;
import cabinet.engine.AttachedView;
import cabinet.engine.recording.Ranking;
import cabinet.kernel.Run;
import cabinet.kernel.Summary;
import cabinet.kernel.ranking.ScoreTable;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** How a game ended, and where it stands in its score table. */
final class ResultScreen implements Screen {
  /** The last picture shows alone for this long, and keys that were meant for the game are lost. */
  private static final int LINGER_MILLIS = 800;

  private static final int WIDTH = 46;
  private static final int PLACES_SHOWN = 5;
  private static final Action AGAIN =
      Action.of("again", "play again", Key.ENTER).explained("play again with the same options");
  private static final Action REWIND =
      ConsoleActions.REWIND.explained("rewind, and play on from before the end");
  private static final Action SCORES =
      Action.of("scores", "scores", Key.of('t')).explained("see the score tables");

  private final Navigator navigator;
  private final Console console;
  private final Run<?, ?> run;
  private final AttachedView<?, ?> view;
  private long showsAt;
  private Optional<Summary> stored = Optional.empty();
  private Optional<ScoreTable> table = Optional.empty();

  ResultScreen(Navigator navigator, Run<?, ?> run, AttachedView<?, ?> view) {
    this.view = view;
    this.navigator = navigator;
    this.run = run;
    console = navigator.console();
    showsAt = console.after(LINGER_MILLIS);
  }

  @Override
  public long wakeAt() {
    return showsAt;
  }

  @Override
  public void wake() {
    showsAt = NEVER;
    stored = run.pid().flatMap(navigator.kernel()::find);
    table = stored.flatMap(navigator.kernel().scores()::tableOf);
  }

  @Override
  public void draw(Canvas canvas) {
    view.draw(canvas);
    if (showsAt != NEVER) {
      return;
    }
    Status status = run.machine().status();
    boolean won = status.outcome() == Outcome.WON;
    List<String> remark = canvas.area(0, 0, new Size(1, WIDTH)).wrap(status.remark());
    int places = table.map(scores -> Math.min(PLACES_SHOWN, scores.entries().size())).orElse(0);
    Size size = new Size(remark.size() + 3 + (places > 0 ? places + 2 : 0), WIDTH);
    Canvas page =
        status.merit() == Status.Merit.FOR_FUN
            ? Theme.panel(canvas, size, "THE END", Theme.ACCENT)
            : Theme.panel(
                canvas, size, won ? "YOU WIN" : "GAME OVER", won ? Colour.LIME : Colour.RED);
    int row = 0;
    for (String line : remark) {
      page.centred(row++, line, Style.PLAIN);
    }
    page.centred(
        row + 1,
        "Score " + Text.number(status.score()) + " in " + Text.clock(run.tally().playedMillis()),
        Theme.STRONG);
    page.centred(row + 2, standing(), Theme.KEY.bold());
    if (table.isPresent()) {
      ScoreRows.draw(
          page.area(row + 4, 0, new Size(places + 1, WIDTH)),
          table.get().entries(),
          place().orElse(0) - 1);
    }
    keys().drawHints(canvas);
  }

  @Override
  public KeyMap keys() {
    boolean showing = showsAt == NEVER;
    return new KeyMap()
        .onlyIf(showing, AGAIN, this::playAgain)
        .on(REWIND, () -> navigator.rewindFromEnd(run, Size.STANDARD, navigator::playScreen))
        .onlyIf(
            showing,
            SCORES,
            () -> console.open(new ScoresScreen(navigator, run.machine().installed())))
        .on(showing ? ScreenActions.BACK : ScreenActions.CANCEL, console::back);
  }

  private void playAgain() {
    Summary earlier =
        stored.orElseThrow(
            () -> new Refusal("This game is not saved yet. Press Esc, and start a new one."));
    console.replace(navigator.playScreen(navigator.kernel().startAgain(earlier)));
  }

  @Override
  public Help help() {
    return new Help(
        "The result",
        "This game is over. It has left the list of paused games"
            + (stored.isPresent() ? ", and its result is kept." : "."));
  }

  @Override
  public Size size() {
    return view.size();
  }

  private OptionalInt place() {
    return table.isPresent() && stored.isPresent()
        ? table.get().placeOf(stored.get())
        : OptionalInt.empty();
  }

  private String standing() {
    // The store knows more reasons than the run does, such as an earlier try.
    Ranking ranking = stored.map(Summary::tally).orElse(run.tally()).ranking();
    if (ranking != Ranking.RANKED) {
      return "Not ranked: " + ranking.word();
    }
    int place = place().orElse(0);
    if (place == 1) {
      return "★ A new best! ★";
    }
    return place > 0 ? "Number " + place + " in the table" : "";
  }
}

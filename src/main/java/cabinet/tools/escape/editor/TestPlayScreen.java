package cabinet.tools.escape.editor;

import cabinet.api.Action;
import cabinet.api.Canvas;
import cabinet.api.Hud;
import cabinet.api.Input;
import cabinet.api.Key;
import cabinet.api.Legend;
import cabinet.api.Setup;
import cabinet.api.Size;
import cabinet.console.Console;
import cabinet.console.Help;
import cabinet.console.KeyMap;
import cabinet.console.Screen;
import cabinet.engine.AttachedView;
import cabinet.engine.InstalledGame;
import cabinet.engine.Machine;
import cabinet.games.escape.Campaign;
import cabinet.games.escape.Escape;
import cabinet.games.escape.EscapeCommand;
import cabinet.games.escape.EscapeState;
import cabinet.kernel.Ticker;
import cabinet.kernel.ranking.Seed;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A draft in play, with nothing stored. Its end, or Esc, goes back to the editor. */
final class TestPlayScreen implements Screen {
  private static final int LINGER_MILLIS = 1500;
  private static final Action BACK =
      Action.of("back", "back to the editor", Key.ESCAPE, Key.of('y'));

  private final Console console;
  private final Machine<EscapeState, EscapeCommand> machine;
  private final AttachedView<EscapeState, EscapeCommand> view;
  private final Ticker ticker;

  TestPlayScreen(Console console, BoardDraft draft) {
    this.console = console;
    machine =
        Machine.start(
            InstalledGame.of(new Escape()),
            new Setup(
                Seed.random().value(),
                Map.of(),
                Map.of(Campaign.BOARD_FILE, draft.toText()),
                false));
    view = machine.attach(0).on(console.device());
    ticker = new Ticker(console::now);
  }

  @Override
  public long wakeAt() {
    return ticker.due();
  }

  @Override
  public void wake() {
    if (machine.status().isOver()) {
      console.back();
      console.tell(machine.status().remark());
      return;
    }
    machine.step(console.speaker());
    ticker.beat(machine.status().isOver() ? LINGER_MILLIS : machine.pace().millis());
  }

  @Override
  public KeyMap keys() {
    return new KeyMap().on(BACK, console::back);
  }

  @Override
  public void handle(Input input) {
    view.feed(input);
  }

  @Override
  public void draw(Canvas canvas) {
    view.draw(canvas);
    Hud.Item[] first =
        Stream.concat(
                Stream.of(Hud.item("TEST", "")),
                Legend.hints(gameActions(), canvas.device()).stream()
                    .map(hint -> Hud.item(hint.keys(), hint.action())))
            .toArray(Hud.Item[]::new);
    keys().drawHints(canvas, first);
  }

  @Override
  public Help help() {
    return new Help(
        "Test play",
        "Your board, as a player would meet it. Nothing is stored.",
        Legend.help(gameActions(), console.device()));
  }

  /** Those whose keys this screen leaves to the game. */
  private List<Action> gameActions() {
    return view.actions().stream()
        .filter(action -> action.keys().stream().noneMatch(BACK::isOn))
        .toList();
  }

  @Override
  public Size size() {
    return view.size();
  }
}

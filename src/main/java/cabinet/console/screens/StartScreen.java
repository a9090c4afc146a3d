package cabinet.console.screens;

import cabinet.api.Action;
import cabinet.api.Canvas;
import cabinet.api.Key;
import cabinet.api.Refusal;
import cabinet.api.Size;
import cabinet.console.ConfirmScreen;
import cabinet.console.Console;
import cabinet.console.Help;
import cabinet.console.KeyMap;
import cabinet.console.Screen;
import cabinet.console.ScreenActions;
import cabinet.engine.InstalledGame;
import cabinet.kernel.Kernel;
import cabinet.kernel.Summary;
import cabinet.kernel.ranking.Seed;
import java.util.Map;
import java.util.Optional;

/**
 * The starting screen: games on the left, paused games on the right, and the keys that act on them.
 */
public final class StartScreen implements Screen {
  static final Action START = ScreenActions.unhinted("start", "start a new game", Key.of('s'));
  static final Action RESUME =
      ScreenActions.unhinted("resume", "resume the highlighted paused game", Key.of('r'));
  static final Action END =
      ScreenActions.unhinted("end", "end the highlighted paused game", Key.of('k'));

  private static final String LISTS = "see the score tables, or your finished games";
  private static final Action GO =
      ScreenActions.unhinted("go", "start or resume, whichever fits", Key.ENTER);
  private static final Action OPTIONS =
      Action.of("options", "options", Key.of('o')).explained("set the highlighted game's options");
  private static final Action DEMO =
      Action.of("demo", "demo", Key.of('d')).explained("watch its autopilot play");
  private static final Action DAILY =
      Action.of("daily", "daily", Key.of('c'))
          .explained("play its daily challenge, the same for everyone");
  private static final Action SCORES = Action.of("scores", "scores", Key.of('t')).explained(LISTS);
  private static final Action HISTORY =
      Action.of("history", "history", Key.of('h')).explained(LISTS);
  private static final Action UNDO =
      Action.of("undo", "undo", Key.of('u')).explained("bring back the game that you ended last");

  /** With nothing to bring back, the key is not offered, and only says so. */
  private static final Action NO_UNDO = Action.of("undo", "", Key.of('u'));

  private static final Action QUIT = Action.of("quit", "quit", Key.of('q'));

  private final Navigator navigator;
  private final Console console;
  private final Kernel kernel;
  private final GameLists lists;
  private final PreviewPanel preview;
  private boolean listed;
  private boolean canRevive;

  StartScreen(Navigator navigator) {
    this.navigator = navigator;
    console = navigator.console();
    kernel = navigator.kernel();
    lists = new GameLists(kernel.catalogue());
    preview = new PreviewPanel(kernel);
  }

  /** Reads the list of paused games, unless a key has needed it already. */
  public void listOnce() {
    if (!listed) {
      refresh();
    }
  }

  @Override
  public void uncover() {
    refresh();
  }

  @Override
  public void draw(Canvas canvas) {
    TitlePanel.draw(
        canvas.area(0, 2, new Size(GameLists.TOP, GameLists.LEFT_WIDTH)), navigator.extras());
    Canvas panel = canvas.area(0, GameLists.RIGHT, PreviewPanel.SIZE);
    lists
        .highlightedRun()
        .ifPresentOrElse(
            run -> preview.showRun(panel, run),
            () -> PreviewPanel.showGame(panel, lists.highlightedGame()));
    lists.draw(canvas, listed);
    keys().drawHints(canvas);
  }

  @Override
  public KeyMap keys() {
    KeyMap commands =
        new KeyMap()
            .on(START, this::start)
            .on(RESUME, this::resume)
            .on(GO, lists.highlightedRun().isPresent() ? this::resume : this::start)
            .on(END, () -> thenRefresh(() -> kill(highlightedRun())))
            .on(OPTIONS, () -> console.open(new OptionsScreen(navigator, lists.highlightedGame())))
            .on(DEMO, () -> console.open(new DemoScreen<>(navigator, lists.highlightedGame())))
            .on(
                DAILY,
                () ->
                    navigator.play(
                        kernel.start(
                            lists.highlightedGame(), Map.of(), kernel.dailySeed(), console::tell)))
            .on(SCORES, () -> console.open(new ScoresScreen(navigator, lists.highlightedGame())))
            .on(HISTORY, () -> console.open(new HistoryScreen(navigator)))
            .on(canRevive ? UNDO : NO_UNDO, this::revive)
            .on(QUIT, this::quit);
    for (ConsoleExtras.Shortcut shortcut : navigator.extras().shortcuts()) {
      commands.on(shortcut.action(), () -> console.open(shortcut.screen().apply(navigator)));
    }
    return lists.keys(this::listOnce).and(commands.after(console::dismissNotice));
  }

  @Override
  public Help help() {
    return new Help(
        "Cabinet",
        "Start as many games as you like. Esc pauses one, and it waits on the right for as long as you want, even if you quit.");
  }

  private void resume() {
    thenRefresh(() -> navigator.resume(highlightedRun().pid(), this));
  }

  private void start() {
    InstalledGame<?, ?> game = lists.highlightedGame();
    navigator.play(
        kernel.start(
            game, kernel.settings().options(game.description()), Seed.random(), console::tell));
  }

  private void kill(Summary run) {
    Optional<String> limit = kernel.kill(run.pid());
    console.tell(
        "Ended "
            + lists.nameOf(run)
            + ". Type 'u' to bring it back."
            + limit.map(text -> " " + text).orElse(""));
  }

  private void revive() {
    long pid = kernel.revive();
    refresh();
    lists.highlight(pid);
  }

  private void quit() {
    if (kernel.flush()) {
      console.quit();
    } else {
      console.open(
          new ConfirmScreen(
              console,
              this,
              "Your latest play could not be saved yet. Quit, and lose it?",
              console::quit));
    }
  }

  private Summary highlightedRun() {
    return lists
        .highlightedRun()
        .orElseThrow(() ->
            new Refusal(
                lists.hasRuns()
                    ? "Press Right to choose a paused game first."
                    : "No game is paused. Start one, then press Esc to pause it."));
  }

  /** Another console may have changed the list, which is one reason for a refusal. */
  private void thenRefresh(Runnable action) {
    listOnce();
    console.attempt(action);
    refresh();
  }

  /** Reads the saves again. */
  public void refresh() {
    listed = true;
    preview.forget();
    console.attempt(() -> {
      lists.list(kernel.paused());
      canRevive = kernel.canRevive();
    });
    kernel.settings().takeNotice().ifPresent(console::tell);
  }
}

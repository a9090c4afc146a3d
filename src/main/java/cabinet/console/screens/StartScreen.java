package cabinet.console.screens;

import cabinet.api.Canvas;
import cabinet.api.Hud;
import cabinet.api.Input;
import cabinet.api.Key;
import cabinet.api.Refusal;
import cabinet.api.Size;
import cabinet.console.ConfirmScreen;
import cabinet.console.Console;
import cabinet.console.Help;
import cabinet.console.Screen;
import cabinet.engine.InstalledGame;
import cabinet.kernel.Kernel;
import cabinet.kernel.Summary;
import cabinet.kernel.ranking.Seed;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The starting screen: games on the left, paused games on the right, and the keys that act on them.
 */
public final class StartScreen implements Screen {
  private final Navigator navigator;
  private final Console console;
  private final Kernel kernel;
  private final GameLists menu;
  private final PreviewPanel monitor;
  private boolean listed;
  private boolean canRevive;

  StartScreen(Navigator navigator) {
    this.navigator = navigator;
    console = navigator.console();
    kernel = navigator.kernel();
    menu = new GameLists(kernel.catalogue());
    monitor = new PreviewPanel(kernel);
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
    Canvas glass = canvas.area(0, GameLists.RIGHT, PreviewPanel.SIZE);
    menu.highlightedRun()
        .ifPresentOrElse(
            run -> monitor.showRun(glass, run),
            () -> PreviewPanel.showGame(glass, menu.highlightedGame()));
    menu.draw(canvas, listed);
    List<Hud.Item> hints =
        new ArrayList<>(
            List.of(
                Hud.item("o", "options"),
                Hud.item("d", "demo"),
                Hud.item("c", "daily"),
                Hud.item("t", "scores"),
                Hud.item("h", "history")));
    if (canRevive) {
      hints.add(Hud.item("u", "undo"));
    }
    hints.addAll(List.of(Hud.item("F1", "help"), Hud.item("q", "quit")));
    Hud.hints(canvas, hints.toArray(Hud.Item[]::new));
  }

  @Override
  public void handle(Input input) {
    if (!(input instanceof Input.Press(Key key))) {
      return;
    }
    if (key.equals(Key.RIGHT)) {
      listOnce();
    }
    if (menu.handle(input)) {
      return;
    }
    console.dismissNotice();
    char natural = menu.highlightedRun().isPresent() ? 'r' : 's';
    switch (key.equals(Key.ENTER) ? natural : Character.toLowerCase(key.latin().code())) {
      case 's' -> start(menu.highlightedGame());
      case 'r' -> thenRefresh(() -> navigator.resume(highlightedRun().pid(), this));
      case 'k' -> thenRefresh(() -> kill(highlightedRun()));
      case 'u' -> revive();
      case 'o' -> console.open(new OptionsScreen(navigator, menu.highlightedGame()));
      case 't' -> console.open(new ScoresScreen(navigator, menu.highlightedGame()));
      case 'c' ->
          navigator.play(
              kernel.start(menu.highlightedGame(), Map.of(), kernel.dailySeed(), console::tell));
      case 'd' -> console.open(new DemoScreen<>(navigator, menu.highlightedGame()));
      case 'h' -> console.open(new HistoryScreen(navigator));
      case 'q' -> quit();
      default ->
          navigator.extras().doors().stream()
              .filter(door -> key.is(door.key()))
              .forEach(door -> console.open(door.screen().apply(navigator)));
    }
  }

  @Override
  public Help help() {
    Help help =
        Help.of(
            "Cabinet",
            "Start as many games as you like. Esc pauses one, and it waits on the right for as long as you want, even if you quit.",
            "Up, Down",
            "move the highlight (also PgUp, PgDn, Home, End)",
            "Left, Right",
            "choose the games or the paused games",
            "s",
            "start a new game",
            "r",
            "resume the highlighted paused game",
            "Enter",
            "start or resume, whichever fits",
            "k",
            "end the highlighted paused game",
            "u",
            "bring back the game that you ended last",
            "o",
            "set the highlighted game's options",
            "d",
            "watch its autopilot play",
            "c",
            "play its daily challenge, the same for everyone",
            "t, h",
            "see the score tables, or your finished games",
            "q",
            "quit");
    for (ConsoleExtras.Door door : navigator.extras().doors()) {
      help = help.and(String.valueOf(door.key()), door.help());
    }
    return help;
  }

  private void start(InstalledGame<?, ?> game) {
    navigator.play(
        kernel.start(
            game, kernel.settings().options(game.description()), Seed.random(), console::tell));
  }

  private void kill(Summary run) {
    Optional<String> limit = kernel.kill(run.pid());
    console.tell(
        "Ended "
            + menu.nameOf(run)
            + ". Type 'u' to bring it back."
            + limit.map(text -> " " + text).orElse(""));
  }

  private void revive() {
    long pid = kernel.revive();
    refresh();
    menu.highlight(pid);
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
    return menu.highlightedRun()
        .orElseThrow(() ->
            new Refusal(
                menu.hasRuns()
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
    monitor.forget();
    console.attempt(() -> {
      menu.list(kernel.paused());
      canRevive = kernel.canRevive();
    });
    kernel.settings().takeNotice().ifPresent(console::tell);
  }
}

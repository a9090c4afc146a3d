package cabinet.console.screens;

import cabinet.api.Canvas;
import cabinet.api.ConsoleActions;
import cabinet.api.Hud;
import cabinet.api.Input;
import cabinet.api.Size;
import cabinet.console.Console;
import cabinet.console.Help;
import cabinet.console.KeyMap;
import cabinet.console.Screen;
import cabinet.console.widgets.Theme;
import cabinet.engine.AttachedView;
import cabinet.engine.InstalledGame;
import cabinet.kernel.Run;
import cabinet.kernel.Session;
import java.util.function.Function;

/** One player's screen onto a session. */
final class PlayScreen<S, C> implements Screen {
  private final Navigator navigator;
  private final Console console;
  private final Session<S, C> session;
  private final Run<S, C> run;
  private final AttachedView<S, C> view;
  private final Size smallest;
  private final Function<AttachedView<S, C>, Screen> ending;

  PlayScreen(
      Navigator navigator,
      Run<S, C> run,
      Size smallest,
      Function<AttachedView<S, C>, Screen> ending) {
    this.navigator = navigator;
    this.run = run;
    this.smallest = smallest;
    this.ending = ending;
    console = navigator.console();
    session = new Session<>(run, console::now);
    view = session.join(0).telling(console.speaker());
  }

  PlayScreen<S, C> countDown() {
    session.countDown();
    return this;
  }

  @Override
  public void uncover() {
    session.countDown();
  }

  @Override
  public void pause() {
    session.pause();
  }

  @Override
  public void cutOff(long since) {
    session.pauseAsOf(since, navigator.kernel());
  }

  @Override
  public long wakeAt() {
    return session.dueAt().orElse(NEVER);
  }

  @Override
  public void wake() {
    session.tick();
    leaveIfDone();
  }

  @Override
  public void settle() {
    run.settle();
  }

  @Override
  public KeyMap keys() {
    return new KeyMap()
        .on(
            ConsoleActions.REWIND,
            () -> {
              pause();
              navigator.rewind(run, smallest);
            })
        .on(ConsoleActions.PAUSE, console::back);
  }

  @Override
  public void handle(Input input) {
    session.feed(view.on(console.device()), input);
    leaveIfDone();
  }

  @Override
  public void draw(Canvas canvas) {
    view.draw(canvas);
    navigator.extras().show(run.machine());
    if (session.phase() == Session.Phase.COUNTING_DOWN) {
      Hud.banner(canvas, 1, Theme.ACCENT, "Resuming in " + session.beats());
    } else if (session.phase() == Session.Phase.PAUSED) {
      Hud.banner(canvas, 1, Theme.ACCENT, "PAUSED", "Press a key to play on");
    }
  }

  @Override
  public Size size() {
    return view.size();
  }

  @Override
  public Size smallest() {
    return smallest;
  }

  @Override
  public Help help() {
    InstalledGame<S, C> game = run.machine().installed();
    return new Help(
        game.title(), game.description().blurb(), game.controls(view.actions(), console.device()));
  }

  @Override
  public void close() {
    navigator.extras().hide();
    session.close();
    if (run.isSuperseded()) {
      console.tell(
          run.pid().map(pid -> "Game " + pid).orElse("This game")
              + " was taken over or ended somewhere else, so it has stopped here.");
    }
  }

  @Override
  public String abandon() {
    navigator.extras().hide();
    return run.machine().installed().title()
        + " has a fault and was stopped. "
        + (run.abandon() ? "It is saved from just before." : "It is not saved yet.");
  }

  private void leaveIfDone() {
    if (session.mustStop()) {
      console.back();
    } else if (session.isOver()) {
      navigator.extras().show(run.machine());
      console.replace(ending.apply(view));
    }
  }
}

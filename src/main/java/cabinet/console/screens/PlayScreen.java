package cabinet.console.screens;

import cabinet.api.Canvas;
import cabinet.api.Description;
import cabinet.api.Event;
import cabinet.api.Hud;
import cabinet.api.Input;
import cabinet.api.Key;
import cabinet.api.Outcome;
import cabinet.api.Pace;
import cabinet.api.Size;
import cabinet.console.Console;
import cabinet.console.Help;
import cabinet.console.Screen;
import cabinet.console.Ticker;
import cabinet.console.widgets.Theme;
import cabinet.kernel.Run;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** A run in play: it keeps the game's pace, passes it the keys, and stops it when it must stop. */
final class PlayScreen implements Screen {
  private static final int COUNTDOWN_BEATS = 3;
  private static final int BEAT_MILLIS = 330;

  private enum Phase {
    PLAYING,
    COUNTING_DOWN,
    PAUSED
  }

  private final Navigator navigator;
  private final Console console;
  private final Run<?, ?> run;
  private final Size smallest;
  private final Supplier<Screen> ending;
  private final Ticker ticker;
  private Phase phase = Phase.PLAYING;
  private int beats;

  PlayScreen(Navigator navigator, Run<?, ?> run, Size smallest, Supplier<Screen> ending) {
    this.navigator = navigator;
    this.run = run;
    this.smallest = smallest;
    this.ending = ending;
    console = navigator.console();
    ticker = new Ticker(console);
    ticker.restart(pace().millis());
  }

  /** Gives the player a moment to find their place before a real-time game goes on. */
  PlayScreen countDown() {
    if (pace().isRealTime()) {
      phase = Phase.COUNTING_DOWN;
      beats = COUNTDOWN_BEATS;
      ticker.restart(BEAT_MILLIS);
      run.machine().letGo();
    }
    return this;
  }

  @Override
  public void uncover() {
    countDown();
  }

  @Override
  public void pause() {
    if (pace().isRealTime() && phase != Phase.PAUSED) {
      phase = Phase.PAUSED;
      run.rest();
      run.machine().letGo();
    }
  }

  @Override
  public long wakeAt() {
    return pace().isRealTime() && phase != Phase.PAUSED ? ticker.due() : NEVER;
  }

  @Override
  public void wake() {
    if (phase == Phase.COUNTING_DOWN && --beats > 0) {
      ticker.beat(BEAT_MILLIS);
    } else {
      phase = Phase.PLAYING;
      ticker.beat(pace().millis());
      step();
    }
  }

  @Override
  public void settle() {
    run.settle();
  }

  @Override
  public void handle(Input input) {
    if (input.is(Key.ESCAPE)) {
      console.back();
    } else if (input.is(Key.TAB)) {
      pause();
      navigator.rewind(run, smallest);
    } else {
      play(input);
    }
  }

  private void play(Input input) {
    boolean clicked =
        input instanceof Input.Pointer pointer && pointer.action() == Input.Pointer.Action.DOWN;
    if (phase != Phase.PLAYING && (input instanceof Input.Press || clicked)) {
      phase = Phase.PLAYING;
      ticker.restart(0);
    }
    run.machine().feed(input);
    if (!pace().isRealTime() && run.machine().canStep()) {
      step();
    }
  }

  @Override
  public void draw(Canvas canvas) {
    run.machine().draw(canvas);
    navigator.extras().show(run.machine());
    if (phase == Phase.COUNTING_DOWN) {
      Hud.banner(canvas, 1, Theme.ACCENT, "Resuming in " + beats);
    } else if (phase == Phase.PAUSED) {
      Hud.banner(canvas, 1, Theme.ACCENT, "PAUSED", "Press a key to play on");
    }
  }

  @Override
  public Size size() {
    return run.machine().size();
  }

  @Override
  public Size smallest() {
    return smallest;
  }

  @Override
  public Help help() {
    Description game = run.machine().installed().description();
    return new Help(game.title(), game.blurb(), game.controls())
        .and("Tab", "rewind", "Esc", "pause, and leave the game for later");
  }

  @Override
  public void close() {
    navigator.extras().hide();
    if (run.tally().outcome() == Outcome.PLAYING) {
      run.suspend();
    }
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

  private Pace pace() {
    return run.machine().pace();
  }

  private void step() {
    List<Event> events = new ArrayList<>();
    run.step(events::add);
    events.forEach(console.speaker());
    if (run.isSuperseded() || events.contains(new Event.Leave())) {
      console.back();
    } else if (run.tally().outcome() != Outcome.PLAYING) {
      console.replace(ending.get());
    }
  }
}

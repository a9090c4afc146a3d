package cabinet.console;

import cabinet.api.Canvas;
import cabinet.api.Description;
import cabinet.api.Event;
import cabinet.api.Hud;
import cabinet.api.Input;
import cabinet.api.Key;
import cabinet.api.Outcome;
import cabinet.api.Size;
import cabinet.api.Sound;
import cabinet.kernel.Machine;
import cabinet.kernel.Run;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/** A run in play: it keeps the game's pace, passes it the keys, and stops it when it must stop. */
final class PlayScreen implements Screen {
  private static final int COUNTDOWN_BEATS = 3;
  private static final int BEAT_MILLIS = 330;

  private enum Phase {
    PLAYING,
    COUNTING_DOWN,
    PAUSED,
    FAULTED
  }

  private final Console console;
  private final Run<?, ?> run;
  private final Machine<?, ?> machine;
  private final Size smallest;
  private final Supplier<Screen> ending;
  private Phase phase = Phase.PLAYING;
  private int beats;
  private long due;
  private Size size = Size.STANDARD;

  PlayScreen(Console console, Run<?, ?> run, Size smallest, Supplier<Screen> ending) {
    this.console = console;
    this.run = run;
    this.smallest = smallest;
    this.ending = ending;
    machine = run.machine();
    due = console.after(machine.pace().millis());
  }

  /** Gives the player a moment to find their place before a real-time game goes on. */
  void countDown() {
    if (machine.pace().isRealTime() && phase != Phase.FAULTED) {
      phase = Phase.COUNTING_DOWN;
      beats = COUNTDOWN_BEATS;
      due = console.after(BEAT_MILLIS);
      guarded(machine::letGo);
    }
  }

  @Override
  public void uncover() {
    countDown();
  }

  @Override
  public void pause() {
    if (machine.pace().isRealTime() && (phase == Phase.PLAYING || phase == Phase.COUNTING_DOWN)) {
      phase = Phase.PAUSED;
      run.rest();
      guarded(machine::letGo);
    }
  }

  @Override
  public long wakeAt() {
    return switch (phase) {
      case PLAYING -> machine.pace().isRealTime() ? due : NEVER;
      case COUNTING_DOWN, FAULTED -> due;
      case PAUSED -> NEVER;
    };
  }

  @Override
  public void wake() {
    if (phase == Phase.FAULTED) {
      console.back();
    } else if (phase == Phase.COUNTING_DOWN && --beats > 0) {
      due = console.after(BEAT_MILLIS);
    } else {
      phase = Phase.PLAYING;
      // Ticks follow a fixed grid, so they never drift; after a stall the grid starts anew.
      due += TimeUnit.MILLISECONDS.toNanos(machine.pace().millis());
      due = due <= console.now() ? console.after(machine.pace().millis()) : due;
      step();
    }
  }

  @Override
  public void handle(Input input) {
    if (input.is(Key.ESCAPE)) {
      console.back();
      return;
    }
    if (input.is(Key.TAB) || phase == Phase.FAULTED) {
      return;
    }
    boolean clicked =
        input instanceof Input.Pointer pointer && pointer.action() == Input.Pointer.Action.DOWN;
    if (phase != Phase.PLAYING && (input instanceof Input.Press || clicked)) {
      phase = Phase.PLAYING;
      due = console.now();
    }
    if (guarded(() -> machine.feed(input)) && !machine.pace().isRealTime() && machine.canStep()) {
      step();
    }
  }

  @Override
  public void draw(Canvas canvas) {
    guarded(() -> machine.draw(canvas));
    if (phase == Phase.COUNTING_DOWN) {
      Hud.banner(canvas, 1, Theme.ACCENT, "Resuming in " + beats);
    } else if (phase == Phase.PAUSED) {
      Hud.banner(canvas, 1, Theme.ACCENT, "PAUSED", "Press a key to play on");
    }
  }

  @Override
  public Size size() {
    guarded(() -> size = machine.size());
    return size;
  }

  @Override
  public Size smallest() {
    return smallest;
  }

  @Override
  public Help help() {
    Description game = machine.cartridge().description();
    return new Help(game.title(), game.blurb(), game.controls())
        .and("Esc", "pause, and leave the game for later");
  }

  @Override
  public void close() {
    if (phase != Phase.FAULTED && run.tally().outcome() == Outcome.PLAYING) {
      guarded(run::suspend);
    }
    if (run.isSuperseded()) {
      console.tell(
          "Game "
              + run.pid().orElseThrow()
              + " was taken over or ended somewhere else, so it has stopped here.");
    }
  }

  private void step() {
    List<Event> events = new ArrayList<>();
    if (!guarded(() -> run.step(events::add))) {
      return;
    }
    for (Event event : events) {
      if (event instanceof Sound sound) {
        console.speaker().play(sound);
      }
    }
    if (run.isSuperseded() || events.contains(new Event.Leave())) {
      console.back();
    } else if (run.tally().outcome() != Outcome.PLAYING) {
      console.replace(ending.get());
    }
  }

  /** Runs the game's own code, and says whether it came back. If not, only this process stops. */
  private boolean guarded(Runnable gameCode) {
    if (phase == Phase.FAULTED) {
      return false;
    }
    try {
      gameCode.run();
      return true;
    } catch (RuntimeException | StackOverflowError | AssertionError | LinkageError fault) {
      phase = Phase.FAULTED;
      due = console.now();
      run.abandon();
      console.tell(
          machine.cartridge().title()
              + " has a fault and was stopped. It is saved from just before. "
              + fault);
      return false;
    }
  }
}

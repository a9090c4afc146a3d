package cabinet.kernel;

import cabinet.api.Event;
import cabinet.api.Input;
import cabinet.api.Outcome;
import cabinet.api.Pace;
import cabinet.engine.AttachedView;
import cabinet.engine.recording.Playback;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;

/**
 * A run that is being played. It owns the state and the clock; screens attach to it and leave, each
 * with a view of its own. It has no thread: whoever drives it calls {@link #tick} when that is due.
 */
public final class Session<S, C> {
  private static final int COUNTDOWN_BEATS = 3;
  private static final int BEAT_MILLIS = 330;

  /** Whether a real-time game's clock is running. A turn-based game is always playing. */
  public enum Phase {
    PLAYING,
    COUNTING_DOWN,
    PAUSED
  }

  private final Run<S, C> run;
  private final LongSupplier clock;
  private final Ticker ticker;
  private final List<AttachedView<S, C>> players = new ArrayList<>();
  private Phase phase = Phase.PLAYING;
  private int beats;
  private long ticksSinceInput;
  private boolean leaving;

  /** A session on a clock that counts nanoseconds. */
  public Session(Run<S, C> run, LongSupplier clock) {
    this.run = run;
    this.clock = clock;
    ticker = new Ticker(clock);
    ticker.restart(pace().millis());
  }

  public Run<S, C> run() {
    return run;
  }

  /** Attaches a screen, all of whose commands are the given seat's. */
  public AttachedView<S, C> join(int seat) {
    AttachedView<S, C> view = run.machine().attach(seat);
    players.add(view);
    return view;
  }

  /** Detaches a screen. Whatever it held is let go. */
  public void leave(AttachedView<S, C> view) {
    view.letGo();
    view.detach();
    players.remove(view);
  }

  public Phase phase() {
    return phase;
  }

  /** The beats that are left of the countdown. */
  public int beats() {
    return beats;
  }

  /** Whether the game has asked to be left, or has been taken over somewhere else. */
  public boolean mustStop() {
    return leaving || run.isSuperseded();
  }

  public boolean isOver() {
    return run.tally().outcome() != Outcome.PLAYING;
  }

  /** When {@link #tick} is next due, if it ever is without any input. */
  public OptionalLong dueAt() {
    return pace().isRealTime() && phase != Phase.PAUSED && !isOver()
        ? OptionalLong.of(ticker.due())
        : OptionalLong.empty();
  }

  public void tick() {
    if (phase == Phase.COUNTING_DOWN && --beats > 0) {
      ticker.beat(BEAT_MILLIS);
    } else {
      phase = Phase.PLAYING;
      ticker.beat(pace().millis());
      step();
    }
  }

  /** Takes a screen's input. A player's key or click ends a pause, and a turn is played at once. */
  public void feed(AttachedView<S, C> from, Input input) {
    boolean wakes =
        input instanceof Input.Press
            || (input instanceof Input.Pointer pointer
                && pointer.action() == Input.Pointer.Action.DOWN);
    if (phase != Phase.PLAYING && wakes && players.contains(from)) {
      phase = Phase.PLAYING;
      ticker.restart(0);
    }
    from.feed(input);
    ticksSinceInput = -1;
    if (!pace().isRealTime() && run.machine().canStep() && !isOver()) {
      step();
    }
  }

  /** Gives the players a moment to find their places before a real-time game goes on. */
  public void countDown() {
    if (pace().isRealTime()) {
      phase = Phase.COUNTING_DOWN;
      ticksSinceInput = 0;
      beats = COUNTDOWN_BEATS;
      ticker.restart(BEAT_MILLIS);
      players.forEach(AttachedView::letGo);
    }
  }

  /** Stops the clock, with all that has been played on disk. */
  public void pause() {
    if (pace().isRealTime() && phase != Phase.PAUSED) {
      phase = Phase.PAUSED;
      run.rest();
      players.forEach(AttachedView::letGo);
    }
  }

  /**
   * Pauses, and takes back what has been played unseen since a time. No key is taken back with it,
   * so the run stays ranked.
   */
  public void pauseAsOf(long time, Kernel kernel) {
    long unseen =
        phase == Phase.PLAYING && pace().isRealTime()
            ? Math.min(
                ticksSinceInput,
                TimeUnit.NANOSECONDS.toMillis(clock.getAsLong() - time) / pace().millis())
            : 0;
    pause();
    if (unseen > 0 && !isOver() && kernel.trouble().isEmpty()) {
      run.goBackTo(
          new Playback<>(kernel.replay(run), run.machine().ticks() - unseen),
          run.tally().ranking());
      players.forEach(AttachedView::letGo);
    }
  }

  /** Puts an unfinished run down. */
  public void close() {
    if (!isOver()) {
      run.suspend();
    }
  }

  private Pace pace() {
    return run.machine().pace();
  }

  private void step() {
    ticksSinceInput++;
    run.step(event -> leaving |= event instanceof Event.Leave);
  }
}

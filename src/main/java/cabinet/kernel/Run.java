package cabinet.kernel;

import cabinet.api.Event;
import cabinet.api.Outcome;
import cabinet.engine.Machine;
import cabinet.engine.recording.Batch;
import cabinet.engine.recording.Playback;
import cabinet.engine.recording.Ranking;
import cabinet.engine.recording.Recorder;
import cabinet.engine.recording.RunCodec;
import cabinet.engine.recording.Tally;
import cabinet.kernel.saving.Autosave;
import cabinet.kernel.saving.Lease;
import cabinet.kernel.saving.PendingSave;
import cabinet.kernel.saving.SaveQueue;
import java.time.InstantSource;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** A process that is being played: a machine whose every step is recorded. One thread plays it. */
public final class Run<S, C> {
  /** A longer wait between two turns is a break, not time played. */
  private static final long LONGEST_TURN_MILLIS = 60_000;

  private final SaveQueue saves;
  private final PendingSave pending;

  private final InstantSource clock;
  private Machine<S, C> machine;
  private Autosave<S, C> autosave;
  private Tally tally;
  private Tally beforeLastStep;
  private long lastTurnAt;
  private boolean unsettled;

  Run(
      Machine<S, C> machine,
      RunCodec<S, C> codec,
      long playedMillis,
      Ranking ranking,
      SaveQueue saves,
      PendingSave pending,
      InstantSource clock) {

    this.saves = saves;
    this.pending = pending;

    this.clock = clock;
    sitDown(machine, codec, playedMillis, ranking);
  }

  /**
   * Goes on from an earlier moment of this run's own replay. All that came after it is forgotten.
   */
  public void rewindTo(Playback<S, C> moment) {
    goBackTo(moment, Ranking.REWOUND);
  }

  void goBackTo(Playback<S, C> moment, Ranking ranking) {
    machine.handViewsTo(moment.release());
    sitDown(moment.machine(), moment.codec(), moment.playedMillis(), ranking);
    flush();
  }

  /** Waits until all of this run's play is on disk, and says whether it got there. */
  boolean flush() {
    return saves.flush(pending::equals);
  }

  private void sitDown(Machine<S, C> at, RunCodec<S, C> codec, long playedMillis, Ranking ranking) {
    machine = at;
    autosave = new Autosave<>(new Recorder<>(machine, codec), saves, pending);
    tally = Tally.of(machine, playedMillis, ranking);
    beforeLastStep = tally;
    lastTurnAt = clock.millis();
    unsettled = false;
    // Each sitting opens with a snapshot, so that the commands after it share its rules.
    autosave.cut(machine.ticks());
    autosave.writeWithSnapshot(tally, machine.status().isOver());
    brief(_ -> {});
    if (tally.outcome() == Outcome.PLAYING && !machine.installed().terms().commands().isEmpty()) {
      machine.installed().terms().commands().forEach(machine::give);
      advance();
    }
  }

  public Machine<S, C> machine() {
    return machine;
  }

  public Tally tally() {
    return tally;
  }

  /** The run's number, once the store has given it one. */
  public Optional<Long> pid() {
    return pending.lease().map(Lease::pid);
  }

  /** Whether another console has taken this run over or killed it. Nothing more will be stored. */
  public boolean isSuperseded() {
    return pending.isSuperseded();
  }

  /** Plays one tick. A turn, and the tick that ends a game, are on disk when this returns. */
  public void step(Consumer<Event> events) {
    List<Event> happened = advance();
    happened.forEach(events);
    for (Event event : happened) {
      if (event instanceof Event.Enquire) {
        brief(events);
        return;
      }
    }
  }

  /** Plays what a page has played, and hands it all to the save queue at once. */
  public void follow(Batch batch) {
    batch.playOn(
        machine,
        autosave.codec(),
        () -> {
          unsettled = false;
          advance();
        });
    unsettled = false;
    if (tally.outcome() == Outcome.PLAYING) {
      autosave.writeNow(tally);
    }
  }

  public long storedTicks() {
    return pending.storedTicks();
  }

  /** When the run was first stored, in milliseconds since 1970. */
  public Optional<Long> startedAt() {
    return pending.lease().map(Lease::startedAt);
  }

  /** Gives the game its outside facts, if it takes any, in a tick of their own. */
  private void brief(Consumer<Event> events) {
    if (tally.outcome() == Outcome.PLAYING) {
      Optional<C> facts =
          machine.installed().briefing().brief(machine.state(), pending.player(), clock);
      if (facts.isPresent()) {
        machine.give(facts.get());
        advance().forEach(events);
      }
    }
  }

  private List<Event> advance() {
    settle();
    beforeLastStep = tally;
    boolean counts = machine.installed().game().isUnderWay(machine.state());
    long millis = lengthOfStep();
    List<Event> happened = autosave.step(millis);
    tally = Tally.of(machine, tally.playedMillis() + (counts ? millis : 0), tally.ranking());
    save();
    return happened;
  }

  private void save() {
    if (tally.outcome() != Outcome.PLAYING) {
      suspend();
    } else if (machine.pace().isRealTime()) {
      unsettled = true;
    } else {
      autosave.writeIfDue(tally);
      flush();
    }
  }

  /**
   * Saves the last real-time tick, if a save is due. A snapshot takes a while, so it waits for this
   * call, after the tick's frame, or else for the next tick.
   */
  public void settle() {
    if (unsettled) {
      unsettled = false;
      autosave.writeIfDue(tally);
    }
  }

  /** Sends what has been played to the disk, and waits for it: the game is about to stand still. */
  public void rest() {
    autosave.write(tally, false);
    flush();
  }

  /** Puts the run down, and says whether it is safely on disk. */
  public boolean suspend() {
    unsettled = false;
    autosave.writeWithSnapshot(tally, true);
    return flush();
  }

  /**
   * Puts down a run whose game has thrown. Its state is not trusted: its last step is undone. Says
   * whether what came before is on disk.
   */
  public boolean abandon() {
    unsettled = false;
    if (tally.outcome() == Outcome.PLAYING) {
      autosave.cut(beforeLastStep.ticks());
      autosave.write(beforeLastStep, true);
    }
    return flush();
  }

  private long lengthOfStep() {
    if (machine.pace().isRealTime()) {
      return machine.pace().millis();
    }
    long previous = lastTurnAt;
    lastTurnAt = clock.millis();
    return Math.clamp(lastTurnAt - previous, 0, LONGEST_TURN_MILLIS);
  }
}

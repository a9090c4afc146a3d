package cabinet.kernel;

import cabinet.api.Outcome;
import cabinet.api.Refusal;
import cabinet.engine.Machine;
import cabinet.engine.recording.Batch;
import cabinet.engine.recording.Playback;
import cabinet.engine.recording.Replay;
import java.time.InstantSource;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A run that a page is playing. The host plays the same commands, so it never takes the page's word
 * for a score. The run is leased only while batches come.
 */
public final class FollowedRun {
  /** A page's clock may run a little fast, and its first tick may come before the run is stored. */
  private static final double FASTEST_PACE = 1.02;

  private static final long HEAD_START_MILLIS = 3000;

  /** Where a stored run stands. A page whose own game has that hash at that tick may go on. */
  public record Mark(long ticks, String hash) {}

  /** The page's play does not continue the stored run, and must be kept apart from it. */
  public static final class Diverged extends Refusal {
    private Diverged(String message) {
      super(message);
    }
  }

  private final Kernel kernel;
  private final long pid;
  private final InstantSource clock;
  private @Nullable Run<?, ?> run;
  private long ticks;
  private long storedTicks;

  public FollowedRun(Kernel kernel, long pid, InstantSource clock) {
    this.kernel = kernel;
    this.pid = pid;
    this.clock = clock;
  }

  public Mark mark() {
    kernel.flush();
    Summary stored =
        kernel.find(pid).orElseThrow(() -> new Diverged("There is no game " + pid + "."));
    if (!kernel.catalogue().installed(stored.game()).runsInAPage() || !stored.isRecorded()) {
      throw new Diverged("Game " + pid + " cannot be played in a page.");
    }
    Mark mark = markOf(kernel.replay(stored));
    ticks = mark.ticks();
    storedTicks = ticks;
    return mark;
  }

  /** Plays a batch. Says whether the run is now at rest or over. */
  public boolean take(Batch batch) {
    if (batch.from() != ticks) {
      throw new Diverged("Game " + pid + " is not at tick " + batch.from() + ".");
    }
    Run<?, ?> playing = lease();
    long age = clock.millis() - playing.startedAt().orElseThrow();
    if (batch.to() * playing.machine().pace().millis() > age * FASTEST_PACE + HEAD_START_MILLIS) {
      throw new Diverged("Game " + pid + " has been played faster than time goes.");
    }
    try {
      if (batch.kind() == Batch.Kind.CUT) {
        rewind(playing, batch.to());
      } else {
        playing.follow(batch);
      }
    } catch (Refusal refusal) {
      throw refusal;
    } catch (RuntimeException nonsense) {
      playing.abandon();
      run = null;
      throw new Diverged("Game " + pid + " cannot be played that way.");
    }
    ticks = batch.to();
    if (playing.isSuperseded()) {
      throw new Diverged("Game " + pid + " has been taken over or ended somewhere else.");
    }
    return batch.kind() == Batch.Kind.REST || playing.tally().outcome() != Outcome.PLAYING;
  }

  /** The game, while it is being followed. */
  public Optional<Machine<?, ?>> machine() {
    return Optional.ofNullable(run).map(Run::machine);
  }

  public long storedTicks() {
    return run == null ? storedTicks : run.storedTicks();
  }

  /** Saves the run and lets go of it. One that could not be saved is held, to be tried again. */
  public void putDown() {
    Run<?, ?> playing = run;
    if (playing != null
        && (playing.tally().outcome() == Outcome.PLAYING ? playing.suspend() : playing.flush())) {
      storedTicks = playing.isSuperseded() ? storedTicks : playing.storedTicks();
      run = null;
    }
  }

  private Run<?, ?> lease() {
    Run<?, ?> playing = run;
    if (playing == null) {
      if (kernel
          .find(pid)
          .filter(stored ->
              stored.tally().outcome() == Outcome.PLAYING && stored.tally().ticks() == ticks)
          .isEmpty()) {
        throw new Diverged("Game " + pid + " has gone on somewhere else.");
      }
      playing = kernel.resume(pid, _ -> {});
      run = playing;
    }
    return playing;
  }

  private <S, C> void rewind(Run<S, C> playing, long tick) {
    playing.rest();
    playing.rewindTo(new Playback<>(kernel.replay(playing), tick));
  }

  private static <S, C> Mark markOf(Replay<S, C> replay) {
    Playback<S, C> end = new Playback<>(replay, replay.ticks());
    return new Mark(replay.ticks(), end.codec().hash(end.machine()));
  }
}

package cabinet.kernel;

import cabinet.api.Refusal;
import cabinet.engine.recording.MemoryRecording;
import cabinet.engine.recording.Playback;
import cabinet.engine.recording.Ranking;
import cabinet.engine.recording.Replay;
import cabinet.kernel.saving.Lease;
import cabinet.kernel.saving.NewRun;
import cabinet.kernel.saving.PendingSave;
import java.util.List;
import java.util.function.Consumer;

/** Brings a stored run back to life, as far as its recording allows. */
record RunRestorer(KernelStorage storage, Consumer<String> notes) {
  /** The last moment that can be reached. The player is told if that is not simply the end. */
  <S, C> Playback<S, C> lastMoment(Summary run, Replay<S, C> replay) {
    Playback<S, C> end = endOf(replay);
    boolean whole = end.machine().ticks() == replay.ticks();
    if (end.foundDamage()
        || (hasSameRules(run, replay)
            && !(whole && end.machine().status().score() == run.tally().score()))) {
      notes.accept(
          "This save was damaged; it was "
              + (whole ? "rebuilt from" : "put back to")
              + " an earlier snapshot.");
    } else if (!whole) {
      notes.accept("The rules have changed, so this game goes on from its last snapshot.");
    }
    return end;
  }

  static Ranking rankingOf(Summary run, Replay<?, ?> replay) {
    return hasSameRules(run, replay)
        ? run.tally().ranking()
        : run.tally().ranking().or(Ranking.RULES_CHANGED);
  }

  static PendingSave pendingSaveOf(Summary run, Replay<?, ?> replay, Lease lease) {
    MemoryRecording start = new MemoryRecording(replay.recording().setup());
    start.addParts(replay.recording().parts());
    return new PendingSave(
        new NewRun(run.player(), run.game(), run.table(), start, List.of()), lease, replay.ticks());
  }

  private static boolean hasSameRules(Summary run, Replay<?, ?> replay) {
    return run.rules() == replay.installed().description().rules();
  }

  /** What looks like a damaged save may be a whole one that a damaged index hides. */
  private <S, C> Playback<S, C> endOf(Replay<S, C> replay) {
    try {
      Playback<S, C> end = new Playback<>(replay, replay.ticks());
      if (!end.foundDamage() || !storage.inspect(KernelStorage.Depth.EVERYTHING)) {
        return end;
      }
    } catch (Refusal refusal) {
      if (!storage.inspect(KernelStorage.Depth.EVERYTHING)) {
        throw refusal;
      }
    }
    return new Playback<>(replay, replay.ticks());
  }
}

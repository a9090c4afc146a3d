package cabinet.kernel.ranking;

import cabinet.api.Refusal;
import cabinet.engine.recording.Ranking;
import cabinet.engine.recording.Replay;
import cabinet.kernel.Summary;
import cabinet.kernel.saving.RunStore;
import cabinet.kernel.saving.StoreFailure;
import java.util.List;

/** Finds the ranked games whose future a replay would give away, if it were played on from. */
public record LookAhead(RunStore store, long player) {
  /** The pids of the player's unfinished games that have the replay's dice. */
  public List<Long> exposedBy(Replay<?, ?> replay) {
    long seed = replay.setup().seed();
    try {
      return store.unfinished(player, replay.installed().id()).stream()
          .filter(run -> run.tally().ranking() == Ranking.RANKED && hasSeed(run, seed))
          .map(Summary::pid)
          .toList();
    } catch (StoreFailure unreadable) {
      return List.of();
    }
  }

  private boolean hasSeed(Summary run, long seed) {
    try {
      return Replay.setupOf(store.recording(player, run.pid())).seed() == seed;
    } catch (Refusal damaged) {
      return false;
    }
  }
}

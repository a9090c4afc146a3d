package cabinet.kernel.saving;

import cabinet.api.Refusal;
import cabinet.engine.Catalogue;
import cabinet.engine.recording.Playback;
import cabinet.engine.recording.Ranking;
import cabinet.engine.recording.Replay;
import cabinet.engine.recording.Verifier;
import cabinet.kernel.Summary;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Tests stored runs by playing them again. */
public record SaveCheck(Catalogue catalogue, RunStore store) {
  /** A player's runs that have a recording, apart from killed ones. */
  public List<Summary> runsOf(long player) {
    return Stream.concat(store.paused(player).stream(), store.finished(player).stream())
        .filter(Summary::isRecorded)
        .toList();
  }

  /** Whether the run can be tested: its game is here, and nobody is adding to it just now. */
  public boolean canCheck(Summary run) {
    return catalogue.find(run.game()).isPresent() && !run.inPlay();
  }

  /** What is wrong with a run, if anything is. */
  public Optional<String> faultOf(Summary run) {
    try {
      return faultOf(
          new Replay<>(
              catalogue.installed(run.game()),
              store.recording(run.player(), run.pid()),
              run.tally()));
    } catch (StoreFailure failure) {
      throw failure;
    } catch (RuntimeException damage) {
      return Optional.of("It cannot be opened.");
    }
  }

  private static <S, C> Optional<String> faultOf(Replay<S, C> replay) {
    if (new Playback<>(replay, replay.ticks()).foundDamage()) {
      return Optional.of("Its last snapshot is damaged, so it opens from an earlier one.");
    }
    try {
      if (replay.hasCurrentRules() && replay.recording().firstTick() == 0) {
        Verifier.verify(replay);
      } else if (replay.tally().ranking() != Ranking.RECOVERED
          && replay.recording().firstTick() > 0) {
        return Optional.of("It opens, but the start of its replay is lost.");
      }
      return Optional.empty();
    } catch (StoreFailure failure) {
      throw failure;
    } catch (Refusal rejection) {
      return Optional.of("It opens, but its replay is damaged.");
    }
  }
}

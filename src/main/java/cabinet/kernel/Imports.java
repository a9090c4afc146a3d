package cabinet.kernel;

import cabinet.api.Refusal;
import cabinet.engine.recording.Playback;
import cabinet.engine.recording.Ranking;
import cabinet.engine.recording.Replay;
import cabinet.engine.recording.Verifier;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import java.util.stream.Stream;

/** Takes in games that a page has played where no host could follow. They are never ranked. */
public record Imports(Kernel kernel) {
  /** Checking a stranger's replay takes a core, so only one is checked at a time. */
  private static final Semaphore CHECKING = new Semaphore(1, true);

  /** Stores a replay as a run of the player's, and gives its pid. Twice is the same as once. */
  public long add(Replay<?, ?> replay) {
    if (!replay.installed().runsInAPage()) {
      throw new Refusal(
          replay.installed().title()
              + " is played on the host, so its games cannot be brought in.");
    }
    Optional<Summary> earlier =
        Stream.concat(kernel.paused().stream(), kernel.history().stream())
            .filter(run -> isCopyOf(run, replay))
            .findFirst();
    if (earlier.isPresent()) {
      return earlier.get().pid();
    }
    if (replay.hasCurrentRules() || replay.recording().snapshotUpTo(0).orElseThrow().rules() < 1) {
      CHECKING.acquireUninterruptibly();
      try {
        Verifier.verify(replay);
      } finally {
        CHECKING.release();
      }
    }
    Ranking claimed = replay.tally().ranking();
    Run<?, ?> run =
        kernel.fork(
            new Playback<>(replay, replay.ticks()),
            claimed == Ranking.REWOUND || claimed == Ranking.TAKEN_OVER
                ? claimed
                : Ranking.OFFLINE);
    kernel.requireSaved(run.suspend());
    return run.pid().orElseThrow();
  }

  private boolean isCopyOf(Summary run, Replay<?, ?> replay) {
    return run.game().equals(replay.installed().id())
        && run.tally().ticks() == replay.ticks()
        && run.tally().score() == replay.tally().score()
        && run.isRecorded()
        && kernel.setupOf(run.pid()).equals(replay.setup());
  }
}

package cabinet.cli.saves;

import cabinet.api.Text;
import cabinet.engine.recording.Ranking;
import cabinet.engine.recording.Tally;
import cabinet.kernel.Summary;
import org.jspecify.annotations.Nullable;

/** A run as programs get it. Only an entry of a score table has a place and a player. */
record RunJson(
    long pid,
    String game,
    long ticks,
    long score,
    String status,
    long millis,
    boolean ranked,
    int rules,
    String options,
    String played,
    boolean replay,
    @Nullable Integer place,
    @Nullable String player) {
  static RunJson of(Summary run) {
    return of(run, null, null);
  }

  static RunJson of(Summary run, @Nullable Integer place, @Nullable String player) {
    Tally tally = run.tally();
    return new RunJson(
        run.pid(),
        run.game(),
        tally.ticks(),
        tally.score(),
        Text.lower(tally.outcome().name()),
        tally.playedMillis(),
        tally.ranking() == Ranking.RANKED,
        run.rules(),
        run.table().label(),
        run.lastPlayed().toString(),
        run.isRecorded(),
        place,
        player);
  }
}

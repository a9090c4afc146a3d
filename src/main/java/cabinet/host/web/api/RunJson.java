package cabinet.host.web.api;

import cabinet.api.Text;
import cabinet.engine.recording.Ranking;
import cabinet.engine.recording.Tally;
import cabinet.kernel.Summary;
import java.util.List;

/**
 * A run as the page lists it.
 *
 * @param unranked why it is in no table, or nothing if it may be
 * @param table what names its score table among its game's
 */
record RunJson(
    String id,
    long player,
    String playerName,
    String game,
    String name,
    String status,
    long score,
    long ticks,
    long millis,
    long playedAt,
    String unranked,
    String table,
    String options,
    boolean hasReplay,
    boolean inPlay) {
  static RunJson of(Summary run) {
    Tally tally = run.tally();
    return new RunJson(
        String.valueOf(run.pid()),
        run.player(),
        run.playerName(),
        run.game(),
        run.name(),
        Text.lower(tally.outcome().name()),
        tally.score(),
        tally.ticks(),
        tally.playedMillis(),
        run.lastPlayed().toEpochMilli(),
        tally.ranking() == Ranking.RANKED ? "" : tally.ranking().word(),
        run.rules() + " " + run.table().key(),
        run.table().label(),
        run.isRecorded(),
        run.inPlay());
  }

  /** What a stranger sees of an entry in a table: not its player's name for it. */
  static RunJson entry(Summary run) {
    return of(
        new Summary(
            run.player(),
            run.pid(),
            run.game(),
            run.rules(),
            run.table(),
            run.tally(),
            run.lastPlayed(),
            false,
            run.isRecorded(),
            run.playerName(),
            ""));
  }

  static List<RunJson> of(List<Summary> runs) {
    return runs.stream().map(RunJson::of).toList();
  }
}

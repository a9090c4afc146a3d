package cabinet.kernel;

import cabinet.engine.recording.Tally;
import cabinet.kernel.ranking.TableKey;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;

/**
 * One line of a list of runs.
 *
 * @param pid the run's number among its player's runs
 * @param inPlay whether a console that is still alive is playing it
 * @param isRecorded false once its recording has been pruned
 * @param name what its player calls it, if anything
 */
public record Summary(
    long player,
    long pid,
    String game,
    int rules,
    TableKey table,
    Tally tally,
    Instant lastPlayed,
    boolean inPlay,
    boolean isRecorded,
    String playerName,
    String name) {
  /** The day on which it was last played, in this computer's calendar. */
  public LocalDate day() {
    return LocalDate.ofInstant(lastPlayed, ZoneId.systemDefault());
  }
}

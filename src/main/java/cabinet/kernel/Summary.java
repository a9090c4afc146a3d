package cabinet.kernel;

import java.time.Instant;

/**
 * One line of a list of runs.
 *
 * @param pid the run's number among its player's runs
 * @param inPlay whether a console that is still alive is playing it
 */
public record Summary(
    long player,
    long pid,
    String game,
    int rules,
    Table table,
    Tally tally,
    Instant lastPlayed,
    boolean inPlay) {}

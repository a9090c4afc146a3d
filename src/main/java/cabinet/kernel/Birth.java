package cabinet.kernel;

import java.util.List;

/**
 * What a new run is, apart from its progress.
 *
 * @param past its set-up and, if it was taken over from another, all that it inherits
 * @param foresees the pids of the player's unfinished runs whose future it gives away
 */
public record Birth(long player, String game, Table table, Recording past, List<Long> foresees) {}

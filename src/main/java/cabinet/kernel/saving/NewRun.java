package cabinet.kernel.saving;

import cabinet.engine.recording.Recording;
import cabinet.kernel.ranking.TableKey;
import java.util.List;

/**
 * What a new run is, apart from its progress.
 *
 * @param past its set-up and, if it was taken over from another, all that it inherits
 * @param foresees the pids of the player's unfinished runs whose future it gives away
 */
public record NewRun(
    long player, String game, TableKey table, Recording past, List<Long> foresees) {}

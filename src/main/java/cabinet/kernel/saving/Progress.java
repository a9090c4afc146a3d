package cabinet.kernel.saving;

import cabinet.api.Event;
import cabinet.engine.recording.Ranking;
import cabinet.engine.recording.Snapshot;
import cabinet.engine.recording.Tally;
import cabinet.engine.recording.TickCommands;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * What a run has added to its recording since it last wrote.
 *
 * @param cutAt if present, all that was recorded after this many ticks is dropped first
 * @param preview the screen, for the starting screen to show
 * @param records what the moves have given to keep, which no cut takes back
 * @param release whether the run is being put down, so that nobody is playing it any more
 */
public record Progress(
    Tally tally,
    int rules,
    OptionalLong cutAt,
    List<TickCommands> moves,
    Optional<Snapshot> snapshot,
    Optional<byte[]> preview,
    Map<String, byte[]> parts,
    List<Event.Keep> records,
    boolean release) {
  private static final int OVERHEAD_BYTES = 100;

  /** Roughly how much memory it takes. */
  long weight() {
    return OVERHEAD_BYTES * (2L + moves.size() + records.size())
        + moves.stream().mapToLong(move -> move.data().length).sum()
        + snapshot.map(taken -> taken.data().length).orElse(0)
        + preview.map(picture -> picture.length).orElse(0);
  }

  /** The same as part of a recording that has lost its start, with other records. */
  Progress recovered(List<Event.Keep> newRecords) {
    return new Progress(
        tally.unranked(Ranking.RECOVERED),
        rules,
        cutAt,
        moves,
        snapshot,
        preview,
        parts,
        newRecords,
        release);
  }
}

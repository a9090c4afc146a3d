package cabinet.kernel;

import cabinet.api.Event;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * What a run has added to its recording since it last wrote.
 *
 * @param cutAt if present, all that was recorded after this many ticks is dropped first
 * @param preview the screen, for the starting screen to show
 * @param lessons what the moves mean for a pupil's record, which no cut takes back
 * @param release whether the run is being put down, so that nobody is playing it any more
 */
public record Progress(
    Tally tally,
    int rules,
    OptionalLong cutAt,
    List<Move> moves,
    Optional<Snapshot> snapshot,
    Optional<byte[]> preview,
    Map<String, byte[]> parts,
    List<Event.Lesson> lessons,
    boolean release) {}

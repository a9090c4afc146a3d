package cabinet.engine.recording;

import cabinet.api.StoredOnce;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** All that is kept of a run: its start, its commands by tick, and a snapshot now and then. */
public interface Recording {
  byte[] setup();

  /** The run's {@link StoredOnce} values, by digest. */
  Map<String, byte[]> parts();

  /** The tick of its first snapshot: 0, unless the start has been lost. */
  long firstTick();

  /** The latest snapshot that is no later than the given tick. */
  Optional<Snapshot> snapshotUpTo(long tick);

  /** Every snapshot that is no later than the given tick, in order. */
  List<Snapshot> snapshots(long upTo);

  /** The moves from one tick up to, but not including, another, in order. */
  List<TickCommands> moves(long from, long to);
}

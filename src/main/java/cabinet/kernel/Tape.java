package cabinet.kernel;

import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;

/** A recording in memory: of a demo, of a headless run, or from a file. */
final class Tape implements Recording {
  private final byte[] setup;
  private final Map<String, byte[]> parts = new TreeMap<>();
  private final NavigableMap<Long, Snapshot> snapshots = new TreeMap<>();
  private final NavigableMap<Long, Move> moves = new TreeMap<>();

  Tape(byte[] setup) {
    this.setup = setup;
  }

  /** A copy of the first so many ticks of a recording. */
  static Tape copyOf(Recording recording, long ticks) {
    Tape tape = new Tape(recording.setup());
    tape.addParts(recording.parts());
    recording.snapshots(ticks).forEach(tape::add);
    recording.moves(0, ticks).forEach(tape::add);
    return tape;
  }

  void add(Snapshot snapshot) {
    snapshots.put(snapshot.tick(), snapshot);
  }

  void add(Move move) {
    moves.put(move.tick(), move);
  }

  void addParts(Map<String, byte[]> more) {
    parts.putAll(more);
  }

  @Override
  public byte[] setup() {
    return setup;
  }

  @Override
  public Map<String, byte[]> parts() {
    return parts;
  }

  @Override
  public long firstTick() {
    return snapshots.isEmpty() ? 0 : snapshots.firstKey();
  }

  @Override
  public Optional<Snapshot> snapshotUpTo(long tick) {
    return Optional.ofNullable(snapshots.floorEntry(tick)).map(Map.Entry::getValue);
  }

  @Override
  public List<Snapshot> snapshots(long upTo) {
    return List.copyOf(snapshots.headMap(upTo, true).values());
  }

  @Override
  public List<Move> moves(long from, long to) {
    return List.copyOf(moves.subMap(from, to).values());
  }
}

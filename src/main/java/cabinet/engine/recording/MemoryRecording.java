package cabinet.engine.recording;

import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;

/** A recording in memory: of a demo, of a headless run, or from a file. */
public final class MemoryRecording implements Recording {
  private final byte[] setup;
  private final Map<String, byte[]> parts = new TreeMap<>();
  private final NavigableMap<Long, Snapshot> snapshots = new TreeMap<>();
  private final NavigableMap<Long, TickCommands> moves = new TreeMap<>();

  public MemoryRecording(byte[] setup) {
    this.setup = setup;
  }

  /** A copy of the first so many ticks of a recording. */
  public static MemoryRecording copyOf(Recording recording, long ticks) {
    MemoryRecording memory = new MemoryRecording(recording.setup());
    memory.addParts(recording.parts());
    recording.snapshots(ticks).forEach(memory::add);
    recording.moves(0, ticks).forEach(memory::add);
    return memory;
  }

  void add(Snapshot snapshot) {
    snapshots.put(snapshot.tick(), snapshot);
  }

  void add(TickCommands move) {
    moves.put(move.tick(), move);
  }

  public void addParts(Map<String, byte[]> more) {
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
  public List<TickCommands> moves(long from, long to) {
    return List.copyOf(moves.subMap(from, to).values());
  }
}

package cabinet.engine.recording;

/** A game's whole state after so many ticks, and the versions that wrote it. */
@SuppressWarnings("ArrayRecordComponent") // Stored bytes are passed along and never compared.
public record Snapshot(long tick, int format, int rules, byte[] data) {
  /** Two seconds; or longer after a large state, so that an hour of snapshots stays under 2 MB. */
  public long millisToNext() {
    return Math.max(2000, 2L * data.length);
  }

  Snapshot with(byte[] otherData) {
    return new Snapshot(tick, format, rules, otherData);
  }
}

package cabinet.kernel;

/** A game's whole state after so many ticks, and the versions that wrote it. */
@SuppressWarnings("ArrayRecordComponent") // Stored bytes are passed along and never compared.
public record Snapshot(long tick, int format, int rules, byte[] data) {}

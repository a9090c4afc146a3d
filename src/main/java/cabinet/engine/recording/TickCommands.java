package cabinet.engine.recording;

/** The commands that were applied on one tick, counted from 0. */
@SuppressWarnings("ArrayRecordComponent") // Stored bytes are passed along and never compared.
public record TickCommands(long tick, byte[] data) {}

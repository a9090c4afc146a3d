package cabinet.kernel;

/** The commands that were applied on one tick, counted from 0. */
@SuppressWarnings("ArrayRecordComponent") // Stored bytes are passed along and never compared.
public record Move(long tick, byte[] data) {}

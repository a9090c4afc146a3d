package cabinet.kernel;

/** What a new run is, apart from its progress. */
@SuppressWarnings("ArrayRecordComponent") // Stored bytes are passed along and never compared.
public record Birth(long player, String game, Table table, byte[] setup) {}

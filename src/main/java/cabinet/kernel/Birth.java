package cabinet.kernel;

/**
 * What a new run is, apart from its progress.
 *
 * @param past its set-up and, if it was taken over from another, all that it inherits
 */
public record Birth(long player, String game, Table table, Recording past) {}

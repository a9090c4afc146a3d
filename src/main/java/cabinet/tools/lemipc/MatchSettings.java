package cabinet.tools.lemipc;

/**
 * What the first process of a game decides for all.
 *
 * @param truce nobody dies and the game never ends, for measuring its speed
 */
public record MatchSettings(int lobbySeconds, int paceMillis, boolean truce) {}

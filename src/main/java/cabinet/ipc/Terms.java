package cabinet.ipc;

/**
 * What the first process of a game decides for all.
 *
 * @param truce nobody dies and the game never ends, for measuring its speed
 */
public record Terms(int lobbySeconds, int paceMillis, boolean truce) {}

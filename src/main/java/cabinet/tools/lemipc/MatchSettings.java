package cabinet.tools.lemipc;

/** What the first process of a game decides for all. */
public record MatchSettings(int lobbySeconds, int paceMillis) {}

package cabinet.games.calcula.text;

/** One thing that the game says in reply to a line. */
public record Remark(Tone tone, Message message) {}

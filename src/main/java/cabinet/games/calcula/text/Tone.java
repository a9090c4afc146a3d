package cabinet.games.calcula.text;

/** What kind of thing is said. The words alone always tell too, for screens without colour. */
public enum Tone {
  STORY,
  SPEECH,
  GOOD,
  BAD,
  TEACHING,
  /** Help, or why a command was refused. Nothing has happened. */
  GUIDANCE
}

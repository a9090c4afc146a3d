package cabinet.games.calcula;

/** One paragraph of the text box. */
record Line(Tone tone, String text) {
  /** What kind of thing is said. The words alone always tell too, for screens without colour. */
  enum Tone {
    STORY,
    SPEECH,
    GOOD,
    BAD,
    TEACHING,
    /** Help, or why a command was refused. Nothing has happened. */
    GUIDANCE
  }
}

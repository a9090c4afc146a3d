package cabinet.api;

/** Something that the rules tell the world outside during a step. */
public sealed interface Event permits Sound, Event.Leave, Event.Enquire, Event.Keep, Event.Cue {
  /** The player wants to leave. The console suspends the game, as Esc does. */
  record Leave() implements Event {}

  /** The game wants its outside facts again, as it gets them at the start of each sitting. */
  record Enquire() implements Event {}

  /**
   * A record that is to outlive the run. Whichever service knows its type stores it with the step
   * that made it, and only in live play.
   *
   * @param describesRun whether it holds for the whole run, and so for any copy that must be made
   */
  record Keep(Record entry, boolean describesRun) implements Event {}

  /**
   * A game's own news for its views, such as a hit at a place. Views make the words and effects, so
   * that none is in the state; see {@link View#follow}.
   */
  non-sealed interface Cue extends Event {}
}

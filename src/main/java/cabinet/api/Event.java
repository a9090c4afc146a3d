package cabinet.api;

/** Something that the rules tell the world outside during a step. */
public sealed interface Event permits Sound, Event.Leave {
  /** The player wants to leave. The console suspends the game, as Esc does. */
  record Leave() implements Event {}
}

package cabinet.api;

/** Whether a game is still on, and if not, how it went. */
public enum Outcome {
  PLAYING,
  WON,
  LOST
}

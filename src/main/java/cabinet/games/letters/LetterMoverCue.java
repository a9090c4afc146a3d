package cabinet.games.letters;

import cabinet.api.Cell;
import cabinet.api.Event;

/** What has just happened to the word. */
sealed interface LetterMoverCue extends Event.Cue {
  record RockHit(Cell rock) implements LetterMoverCue {}

  /** The cell is the middle of the dock. */
  record Delivered(Cell cell, int points, int seconds) implements LetterMoverCue {}
}

package cabinet.games.letters;

import cabinet.api.Direction;
import cabinet.api.Stored;

/** What the player can tell Letter Mover to do. */
public sealed interface LetterMoverCommand {
  @Stored("type")
  record Type(char letter) implements LetterMoverCommand {}

  @Stored("erase")
  record Erase() implements LetterMoverCommand {}

  @Stored("thrust")
  record Thrust(Direction way) implements LetterMoverCommand {}

  @Stored("finish")
  record Finish() implements LetterMoverCommand {}
}

package cabinet.games.letters;

import cabinet.api.Direction;
import cabinet.api.Stored;

/** What the player can tell Letter Mover to do. */
public sealed interface Order {
  @Stored("type")
  record Type(char letter) implements Order {}

  @Stored("erase")
  record Erase() implements Order {}

  @Stored("thrust")
  record Thrust(Direction way) implements Order {}

  @Stored("finish")
  record Finish() implements Order {}
}

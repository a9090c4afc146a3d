package cabinet.games.escape;

import cabinet.api.Direction;
import cabinet.api.Stored;

/** What the player can tell Escape! to do. */
public sealed interface EscapeCommand {
  @Stored("steer")
  record Steer(Direction direction) implements EscapeCommand {}

  @Stored("stop")
  record Stop() implements EscapeCommand {}

  @Stored("immortality")
  record ToggleImmortality() implements EscapeCommand {}

  @Stored("leave")
  record Leave() implements EscapeCommand {}
}

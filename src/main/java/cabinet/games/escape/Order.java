package cabinet.games.escape;

import cabinet.api.Direction;
import cabinet.api.Stored;

/** What the player can tell Escape! to do. */
public sealed interface Order {
  @Stored("steer")
  record Steer(Direction direction) implements Order {}

  @Stored("stop")
  record Stop() implements Order {}

  @Stored("immortality")
  record ToggleImmortality() implements Order {}

  @Stored("leave")
  record Leave() implements Order {}
}

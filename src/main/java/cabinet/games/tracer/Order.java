package cabinet.games.tracer;

import cabinet.api.Direction;
import cabinet.api.Stored;

/** What a player can tell Tracer to do. */
public sealed interface Order {
  /** The rider is 0, or 1 for the second of two people. */
  @Stored("steer")
  record Steer(int rider, Direction way) implements Order {}

  @Stored("pen")
  record TogglePen() implements Order {}

  @Stored("clear")
  record Clear() implements Order {}

  @Stored("finish")
  record Finish() implements Order {}
}

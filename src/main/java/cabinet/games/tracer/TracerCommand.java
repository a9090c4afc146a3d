package cabinet.games.tracer;

import cabinet.api.Direction;
import cabinet.api.Stored;

/** What a player can tell Tracer to do. */
public sealed interface TracerCommand {
  /** The rider is 0, or 1 for the second of two people. */
  @Stored("steer")
  record Steer(int rider, Direction way) implements TracerCommand {}

  @Stored("pen")
  record TogglePen() implements TracerCommand {}

  @Stored("clear")
  record Clear() implements TracerCommand {}

  @Stored("finish")
  record Finish() implements TracerCommand {}
}

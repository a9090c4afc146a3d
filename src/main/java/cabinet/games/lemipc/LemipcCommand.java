package cabinet.games.lemipc;

import cabinet.api.Direction;
import cabinet.api.Stored;

/** What the player can ask for. */
public sealed interface LemipcCommand {
  /** Moves the piece whose turn it is. */
  @Stored("step")
  record Step(Direction way) implements LemipcCommand {}

  /** Leaves team 1 to its strategy, or takes it back. */
  @Stored("hand-over")
  record HandOver() implements LemipcCommand {}

  /** Doubles or halves the pace. */
  @Stored("hurry")
  record Hurry(boolean faster) implements LemipcCommand {}
}

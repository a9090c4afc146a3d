package cabinet.games.wombat;

import cabinet.api.Cell;
import cabinet.api.Direction;
import cabinet.api.Event;

/** What the rules tell the view, which makes the effects. */
public sealed interface WombatCue extends Event.Cue {
  /** The wombat has struck out, whether or not at a rock. */
  record Swiped(Direction way) implements WombatCue {}

  record Smashed(Cell tile) implements WombatCue {}

  /** An exit has led to the next maze. */
  record Arrived() implements WombatCue {}
}

package cabinet.games.wombat;

import cabinet.api.Cell;
import cabinet.api.Direction;
import cabinet.api.Stored;

/** What the player wants, of the wombat or of the menu. */
public sealed interface WombatCommand {
  /** Walk this way until told otherwise. In the menu, move the highlight. */
  @Stored("steer")
  record Steer(Direction way) implements WombatCommand {}

  @Stored("halt")
  record Halt() implements WombatCommand {}

  /** Smash whatever is ahead. In the menu, take the highlighted item. */
  @Stored("act")
  record Act() implements WombatCommand {}

  @Stored("smash")
  record Smash(Cell tile) implements WombatCommand {}

  @Stored("highlight")
  record Highlight(Lobby.Item item) implements WombatCommand {}

  @Stored("choose")
  record Choose(Lobby.Item item) implements WombatCommand {}
}

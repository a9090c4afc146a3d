package cabinet.games.daniels;

import cabinet.api.Cell;
import cabinet.api.Event;

/** What has just befallen the runner. */
sealed interface DanielsGameCue extends Event.Cue {
  record Ate(Cell tile, int points) implements DanielsGameCue {}

  record Sparked(Cell tile, int millisLost) implements DanielsGameCue {}

  record Crashed(Cell tile) implements DanielsGameCue {}
}

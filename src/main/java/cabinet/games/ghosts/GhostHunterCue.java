package cabinet.games.ghosts;

import cabinet.api.Cell;
import cabinet.api.Event;

/** What has just happened in the maze, and at which dot. */
sealed interface GhostHunterCue extends Event.Cue {
  record PoweredUp(Cell dot) implements GhostHunterCue {}

  record AteGhost(Cell dot, int points) implements GhostHunterCue {}

  record Caught(Cell dot) implements GhostHunterCue {}
}

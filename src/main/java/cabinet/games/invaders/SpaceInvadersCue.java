package cabinet.games.invaders;

import cabinet.api.Cell;
import cabinet.api.Event;

/** What has just been hit, and at which dot. */
sealed interface SpaceInvadersCue extends Event.Cue {
  record InvaderShot(Cell dot) implements SpaceInvadersCue {}

  record SaucerShot(Cell dot, int points) implements SpaceInvadersCue {}

  /** By a bomb or a bunker. */
  record ShotStopped(Cell dot) implements SpaceInvadersCue {}

  record CannonHit(Cell dot) implements SpaceInvadersCue {}
}

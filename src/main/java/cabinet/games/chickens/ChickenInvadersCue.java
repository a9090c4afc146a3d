package cabinet.games.chickens;

import cabinet.api.Cell;
import cabinet.api.Event;

/** What has just happened to a hen or the ship, and at which dot. */
sealed interface ChickenInvadersCue extends Event.Cue {
  record HenWounded(Cell dot) implements ChickenInvadersCue {}

  record HenKilled(Cell dot, boolean boss) implements ChickenInvadersCue {}

  record GunUpgraded(Cell dot, int gun) implements ChickenInvadersCue {}

  record PrizeCaught(Cell dot, int points) implements ChickenInvadersCue {}

  record ShipLost(Cell dot) implements ChickenInvadersCue {}
}

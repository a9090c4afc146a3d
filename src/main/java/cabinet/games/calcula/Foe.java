package cabinet.games.calcula;

import cabinet.api.Cell;

/** A muddled creature on the map. It keeps its bruises when the hero runs away or faints. */
final class Foe {
  final Creature creature;
  final Cell at;
  int health;

  Foe(Creature creature, Cell at) {
    this.creature = creature;
    this.at = at;
    health = creature.health;
  }
}

package cabinet.games.calcula.world;

import cabinet.api.Cell;

/** A muddled creature on the map. It keeps its bruises when the hero runs away or faints. */
public final class Foe {
  public final Creature creature;
  final Cell at;
  public int health;

  Foe(Creature creature, Cell at) {
    this.creature = creature;
    this.at = at;
    health = creature.health;
  }
}

package cabinet.games.calcula;

import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The player's character. A reset makes a new one; what the pupil has learnt is kept elsewhere. */
final class Hero {
  int coins = 10;
  int experience;
  int health = fullHealth();
  @Nullable Item weapon;
  @Nullable Item armour;
  final SortedMap<Item, Integer> bag = new TreeMap<>();

  /** The extra hits that lit rockets add to the next right answer. */
  int boost;

  /** How many misses will bounce off. */
  int bubbles;

  /** Right answers in a row. */
  int streak;

  int answers;
  int rightAnswers;

  int level() {
    int level = 1;
    while (experience >= experienceFor(level + 1)) {
      level++;
    }
    return level;
  }

  static int experienceFor(int level) {
    return 7 * level * (level - 1);
  }

  int fullHealth() {
    return 25 + 5 * level();
  }

  int attack() {
    return 4 + level() + (weapon == null ? 0 : weapon.power);
  }

  int defence() {
    return armour == null ? 0 : armour.power;
  }

  /** What a miss against a creature costs. No armour stops all of it. */
  int harmFrom(Creature creature) {
    return Math.max(1, creature.strength - defence());
  }

  /** Whether the item is gear that is no better than what is worn. */
  boolean hasOutgrown(Item item) {
    return switch (item.kind) {
      case WEAPON -> weapon != null && weapon.power >= item.power;
      case ARMOUR -> defence() >= item.power;
      default -> false;
    };
  }

  void receive(Item item) {
    switch (item.kind) {
      case WEAPON -> weapon = item;
      case ARMOUR -> armour = item;
      default -> bag.merge(item, 1, Integer::sum);
    }
  }

  /** The kinds of item in the bag, in the order of their numbers. */
  List<Item> carried() {
    return List.copyOf(bag.keySet());
  }

  /** What is at work on the hero, in words. */
  List<String> effects() {
    List<String> effects = new ArrayList<>();
    if (boost > 0) {
      effects.add(Words.of("boost.active", boost + 1));
    }
    if (bubbles > 0) {
      effects.add(Words.of("shield.active", bubbles));
    }
    return effects;
  }
}

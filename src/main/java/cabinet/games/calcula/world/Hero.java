package cabinet.games.calcula.world;

import cabinet.games.calcula.text.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The player's character. A reset makes a new one; what the pupil has learnt is kept elsewhere. */
public final class Hero {
  public int coins = 10;
  public int experience;
  public int health = fullHealth();
  public @Nullable ShopItem weapon;
  public @Nullable ShopItem armour;
  public final SortedMap<ShopItem, Integer> bag = new TreeMap<>();

  /** The extra hits that lit rockets add to the next right answer. */
  public int boost;

  /** How many misses will bounce off. */
  public int bubbles;

  /** Right answers in a row. */
  public int streak;

  public int answers;
  public int rightAnswers;

  public int level() {
    int level = 1;
    while (experience >= experienceFor(level + 1)) {
      level++;
    }
    return level;
  }

  public static int experienceFor(int level) {
    return 7 * level * (level - 1);
  }

  public int fullHealth() {
    return 25 + 5 * level();
  }

  public int attack() {
    return 4 + level() + (weapon == null ? 0 : weapon.power);
  }

  public int defence() {
    return armour == null ? 0 : armour.power;
  }

  /** What a miss against a creature costs. No armour stops all of it. */
  public int harmFrom(Creature creature) {
    return Math.max(1, creature.strength - defence());
  }

  /** Whether the item is gear that is no better than what is worn. */
  public boolean hasOutgrown(ShopItem item) {
    return switch (item.kind) {
      case WEAPON -> weapon != null && weapon.power >= item.power;
      case ARMOUR -> defence() >= item.power;
      default -> false;
    };
  }

  public void receive(ShopItem item) {
    switch (item.kind) {
      case WEAPON -> weapon = item;
      case ARMOUR -> armour = item;
      default -> bag.merge(item, 1, Integer::sum);
    }
  }

  /** The kinds of item in the bag, in the order of their numbers. */
  public List<ShopItem> carried() {
    return List.copyOf(bag.keySet());
  }

  /** What is at work on the hero. */
  public List<Message> effects() {
    List<Message> effects = new ArrayList<>();
    if (boost > 0) {
      effects.add(Message.of("boost.active", boost + 1));
    }
    if (bubbles > 0) {
      effects.add(Message.of("shield.active", bubbles));
    }
    return effects;
  }
}

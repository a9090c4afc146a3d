package cabinet.games.calcula.world;

import cabinet.games.calcula.text.Message;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The parts of the kingdom, in the order of the journey. */
public enum Region {
  MEADOW,
  COVE,
  MOUNTAIN,
  CASTLE;

  /** Who lives here: the weakest first, and the boss last. */
  public List<Creature> creatures() {
    return switch (this) {
      case MEADOW -> List.of(Creature.SNAIL, Creature.BUNNY, Creature.BEE, Creature.TOAD);
      case COVE -> List.of(Creature.CRAB, Creature.PUFFER, Creature.OCTOPUS, Creature.PIRATE);
      case MOUNTAIN -> List.of(Creature.PENGUIN, Creature.SNOWMAN, Creature.BAT, Creature.YETI);
      case CASTLE -> List.of(Creature.GHOST, Creature.ROBOT, Creature.OWL, Creature.DRAGON);
    };
  }

  /** The gear in the shop. Its second weapon is dear, and is for those who buy nothing else. */
  public List<ShopItem> gear() {
    return switch (this) {
      case MEADOW -> List.of(ShopItem.PENCIL, ShopItem.JUMPER, ShopItem.RULER);
      case COVE -> List.of(ShopItem.RULER, ShopItem.SAUCEPAN, ShopItem.PROTRACTOR);
      case MOUNTAIN -> List.of(ShopItem.PROTRACTOR, ShopItem.DUVET, ShopItem.COMPASSES);
      case CASTLE -> List.of(ShopItem.COMPASSES, ShopItem.PLATE, ShopItem.ABACUS);
    };
  }

  /** The map's glyphs for what stands in the way. */
  public String scenery() {
    return switch (this) {
      case MEADOW -> "T~";
      case COVE -> "~o";
      case MOUNTAIN -> "^T";
      case CASTLE -> "H~";
    };
  }

  public Creature boss() {
    return creatures().getLast();
  }

  /** Its place on the journey, from 1. */
  public int number() {
    return List.of(values()).indexOf(this) + 1;
  }

  public Optional<Region> next() {
    return Stream.of(values()).skip(number()).findFirst();
  }

  public Message title() {
    return Message.of(Message.key(this, "name"));
  }
}

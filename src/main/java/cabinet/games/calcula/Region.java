package cabinet.games.calcula;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The parts of the kingdom, in the order of the journey. */
enum Region {
  MEADOW,
  COVE,
  MOUNTAIN,
  CASTLE;

  /** Who lives here: the weakest first, and the boss last. */
  List<Creature> creatures() {
    return switch (this) {
      case MEADOW -> List.of(Creature.SNAIL, Creature.BUNNY, Creature.BEE, Creature.TOAD);
      case COVE -> List.of(Creature.CRAB, Creature.PUFFER, Creature.OCTOPUS, Creature.PIRATE);
      case MOUNTAIN -> List.of(Creature.PENGUIN, Creature.SNOWMAN, Creature.BAT, Creature.YETI);
      case CASTLE -> List.of(Creature.GHOST, Creature.ROBOT, Creature.OWL, Creature.DRAGON);
    };
  }

  /** The gear in the shop. Its second weapon is dear, and is for those who buy nothing else. */
  List<Item> gear() {
    return switch (this) {
      case MEADOW -> List.of(Item.PENCIL, Item.JUMPER, Item.RULER);
      case COVE -> List.of(Item.RULER, Item.SAUCEPAN, Item.PROTRACTOR);
      case MOUNTAIN -> List.of(Item.PROTRACTOR, Item.DUVET, Item.COMPASSES);
      case CASTLE -> List.of(Item.COMPASSES, Item.PLATE, Item.ABACUS);
    };
  }

  Creature boss() {
    return creatures().getLast();
  }

  /** Its place on the journey, from 1. */
  int number() {
    return List.of(values()).indexOf(this) + 1;
  }

  Optional<Region> next() {
    return Stream.of(values()).skip(number()).findFirst();
  }

  String title() {
    return Words.of(Words.key(this, "name"));
  }
}

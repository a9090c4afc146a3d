package cabinet.games.calcula;

import java.util.List;

/** What the shop sells. */
enum Item {
  COFFEE(Kind.HEALING, 20, 10),
  CAKE(Kind.HEALING, 60, 25),
  ROCKET(Kind.BOOST, 2, 20),
  BUBBLE(Kind.SHIELD, 1, 8),
  PENCIL(Kind.WEAPON, 3, 28),
  RULER(Kind.WEAPON, 6, 60),
  PROTRACTOR(Kind.WEAPON, 10, 115),
  COMPASSES(Kind.WEAPON, 15, 175),
  ABACUS(Kind.WEAPON, 22, 260),
  JUMPER(Kind.ARMOUR, 2, 22),
  SAUCEPAN(Kind.ARMOUR, 5, 50),
  DUVET(Kind.ARMOUR, 8, 90),
  PLATE(Kind.ARMOUR, 13, 135);

  static final List<Item> SUPPLIES = List.of(COFFEE, CAKE, ROCKET, BUBBLE);

  /** What an item's power means. Weapons and armour are worn; the rest go in the bag. */
  enum Kind {
    HEALING,
    BOOST,
    SHIELD,
    WEAPON,
    ARMOUR
  }

  final Kind kind;
  final int power;
  final int price;

  Item(Kind kind, int power, int price) {
    this.kind = kind;
    this.power = power;
    this.price = price;
  }

  String title() {
    return Words.of(Words.key(this, "name"));
  }

  String effect() {
    return Words.of(Words.key(kind, "effect"), power);
  }
}

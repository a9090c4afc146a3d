package cabinet.games.calcula.world;

import cabinet.games.calcula.text.Message;
import java.util.List;

/** What the shop sells. */
public enum ShopItem {
  COFFEE(Kind.HEALING, 20, 10, "acorn", "coffee"),
  CAKE(Kind.HEALING, 60, 25, "carrot", "cake"),
  ROCKET(Kind.BOOST, 2, 20, "fizz", "rocket"),
  BUBBLE(Kind.SHIELD, 1, 8, "bubble", "gum"),
  PENCIL(Kind.WEAPON, 3, 28, "sharp", "pencil"),
  RULER(Kind.WEAPON, 6, 60, "mighty", "ruler"),
  PROTRACTOR(Kind.WEAPON, 10, 115, "flying", "protractor"),
  COMPASSES(Kind.WEAPON, 15, 175, "golden", "compasses"),
  ABACUS(Kind.WEAPON, 22, 260, "thunder", "abacus"),
  JUMPER(Kind.ARMOUR, 2, 22, "woolly", "jumper"),
  SAUCEPAN(Kind.ARMOUR, 5, 50, "saucepan", "helmet"),
  DUVET(Kind.ARMOUR, 8, 90, "battle", "duvet"),
  PLATE(Kind.ARMOUR, 13, 135, "pie-plate", "armour");

  public static final List<ShopItem> SUPPLIES = List.of(COFFEE, CAKE, ROCKET, BUBBLE);

  /** What an item's power means. Weapons and armour are worn; the rest go in the bag. */
  public enum Kind {
    HEALING,
    BOOST,
    SHIELD,
    WEAPON,
    ARMOUR
  }

  public final Kind kind;
  public final int power;
  public final int price;

  private final String keywords;

  ShopItem(Kind kind, int power, int price, String adjective, String noun) {
    this.keywords = " " + adjective + " " + noun + " ";
    this.kind = kind;
    this.power = power;
    this.price = price;
  }

  /**
   * Whether typed words name it. Its keywords are rules, like the verbs, while its title is not.
   */
  public boolean answersTo(String words) {
    return keywords.contains(" " + words + " ");
  }

  public Message title() {
    return Message.of(Message.key(this, "name"));
  }

  public Message effect() {
    return Message.of(Message.key(kind, "effect"), power);
  }
}

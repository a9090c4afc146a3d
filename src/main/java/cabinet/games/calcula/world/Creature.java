package cabinet.games.calcula.world;

import cabinet.games.calcula.text.Message;

/** The muddled creatures, each region's boss last. Their strength sets no question. */
public enum Creature {
  SNAIL(20, 4, 5),
  BUNNY(26, 4, 7),
  BEE(32, 5, 9),
  TOAD(75, 6, 20),
  CRAB(46, 7, 10),
  PUFFER(54, 8, 14),
  OCTOPUS(62, 9, 18),
  PIRATE(140, 11, 40),
  PENGUIN(72, 11, 15),
  SNOWMAN(84, 12, 21),
  BAT(96, 14, 27),
  YETI(200, 16, 60),
  GHOST(100, 16, 20),
  ROBOT(112, 18, 28),
  OWL(124, 20, 36),
  DRAGON(320, 22, 80);

  public final int health;
  final int strength;

  /** The coins, and as much experience, for setting it free. */
  public final int reward;

  Creature(int health, int strength, int reward) {
    this.health = health;
    this.strength = strength;
    this.reward = reward;
  }

  public Message title() {
    return Message.of(Message.key(this, "name"));
  }
}

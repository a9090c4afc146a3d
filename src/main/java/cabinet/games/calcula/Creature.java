package cabinet.games.calcula;

/** The muddled creatures, each region's boss last. Their strength sets no question. */
enum Creature {
  SNAIL(20, 4, 5),
  BUNNY(28, 5, 7),
  BEE(36, 6, 9),
  TOAD(90, 8, 20),
  CRAB(56, 9, 10),
  PUFFER(66, 10, 14),
  OCTOPUS(76, 11, 18),
  PIRATE(170, 13, 40),
  PENGUIN(90, 14, 15),
  SNOWMAN(104, 15, 21),
  BAT(118, 17, 27),
  YETI(240, 19, 60),
  GHOST(125, 20, 20),
  ROBOT(140, 22, 28),
  OWL(155, 24, 36),
  DRAGON(380, 26, 80);

  final int health;
  final int strength;

  /** The coins, and as much experience, for setting it free. */
  final int reward;

  Creature(int health, int strength, int reward) {
    this.health = health;
    this.strength = strength;
    this.reward = reward;
  }

  String title() {
    return Words.of(Words.key(this, "name"));
  }
}

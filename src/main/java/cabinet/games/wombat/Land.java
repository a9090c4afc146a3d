package cabinet.games.wombat;

/** The three places, in the order of the journey, and how hard each one is. */
enum Land {
  FOREST("Forest", 10, 5, 60, 8),
  SPACE("Outer space", 12, 7, 105, 16),
  BEACH("Beach", 14, 9, 150, 28);

  private final String title;
  private final int speed;
  private final int sight;
  private final int patience;
  private final int rocks;

  Land(String title, int speed, int sight, int patience, int rocks) {
    this.title = title;
    this.speed = speed;
    this.sight = sight;
    this.patience = patience;
    this.rocks = rocks;
  }

  String title() {
    return title;
  }

  /** The units that a hunting dingo runs in a tick. */
  int speed() {
    return speed;
  }

  /** How many tiles far the dingo sees. */
  int sight() {
    return sight;
  }

  /** For how many ticks it searches the place where it lost the wombat. */
  int patience() {
    return patience;
  }

  /** How many rocks a random maze gets. */
  int rocks() {
    return rocks;
  }
}

package cabinet.games.wombat;

/** The three places, in the order of the game, and how hard each one is. */
public enum Land {
  FOREST(10, 5, 60, 8),
  SPACE(12, 7, 105, 16),
  BEACH(14, 9, 150, 28);

  private final int speed;
  private final int sight;
  private final int patience;
  private final int rocks;

  Land(int speed, int sight, int patience, int rocks) {
    this.speed = speed;
    this.sight = sight;
    this.patience = patience;
    this.rocks = rocks;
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

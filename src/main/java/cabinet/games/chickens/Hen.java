package cabinet.games.chickens;

/** One hen, by the dot at her middle. */
final class Hen {
  final int slot;
  final boolean boss;
  int health;
  int y;
  int x;

  /** How far she has dived below her place in the flock, or 0. */
  int dive;

  /** How far her dive has taken her to one side. */
  int veer;

  Hen(int slot, boolean boss, int health) {
    this.slot = slot;
    this.boss = boss;
    this.health = health;
  }

  /** Whether a dot is on her, or within the given margin of her. */
  boolean covers(int dotY, int dotX, int margin) {
    return Math.abs(dotX - x) <= (boss ? 8 : 2) + margin
        && Math.abs(dotY - y) <= (boss ? 5 : 2) + margin;
  }
}

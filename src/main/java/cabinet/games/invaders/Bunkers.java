package cabinet.games.invaders;

import cabinet.api.Cell;
import cabinet.api.Dice;
import cabinet.api.Size;
import cabinet.kit.Field;
import java.util.List;

/** Four bunkers, which every shot and bomb wears away a little. */
final class Bunkers {
  static final int TOP = 34;
  static final int HEIGHT = 4;

  private static final List<String> SHAPE =
      List.of(" ####### ", "#########", "#########", "##     ##");

  private final boolean[] standing = new boolean[HEIGHT * Field.WIDTH];

  Bunkers() {
    for (int left = 8; left < Field.WIDTH - 9; left += 18) {
      for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < SHAPE.get(y).length(); x++) {
          standing[y * Field.WIDTH + left + x] = SHAPE.get(y).charAt(x) == '#';
        }
      }
    }
  }

  boolean stands(int y, int x) {
    return y >= TOP
        && y < TOP + HEIGHT
        && x >= 0
        && x < Field.WIDTH
        && standing[(y - TOP) * Field.WIDTH + x];
  }

  List<Cell> dots() {
    return new Size(HEIGHT, Field.WIDTH)
        .cells()
        .map(dot -> new Cell(TOP + dot.row(), dot.column()))
        .filter(dot -> stands(dot.row(), dot.column()))
        .toList();
  }

  boolean shelters(int x) {
    return stands(TOP, x) || stands(TOP + 1, x) || stands(TOP + 2, x) || stands(TOP + 3, x);
  }

  /** Takes a hit, if something stands there: that dot goes, and one beside it. */
  boolean absorb(int y, int x, Dice dice) {
    boolean hit = stands(y, x);
    if (hit) {
      remove(y, x);
      remove(y + dice.between(-1, 1), x + dice.between(-1, 1));
    }
    return hit;
  }

  /** Removes whatever the invaders are marching through. */
  void trample(Block block) {
    for (int y = TOP; y < Math.min(block.bottom(), TOP + HEIGHT); y++) {
      for (int x = 0; x < Field.WIDTH; x++) {
        if (block.at(y, x).isPresent()) {
          remove(y, x);
        }
      }
    }
  }

  private void remove(int y, int x) {
    if (stands(y, x)) {
      standing[(y - TOP) * Field.WIDTH + x] = false;
    }
  }
}

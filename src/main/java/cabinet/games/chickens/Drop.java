package cabinet.games.chickens;

import cabinet.kit.Field;

/** Something that falls from a hen, and then lies on the ground for a while. */
final class Drop {
  static final int GROUND = Field.HEIGHT - 2;

  private static final int LYING_TICKS = ChickenInvaders.PACE.ticksIn(2000);

  enum Kind {
    EGG,
    DRUMSTICK,
    GIFT
  }

  final Kind kind;
  final int x;
  int y;
  private int lain;

  Drop(Kind kind, int y, int x) {
    this.kind = kind;
    this.y = Math.min(y, GROUND);
    this.x = Math.clamp(x, 0, Field.WIDTH - 1);
  }

  /** An egg that has landed. It does no harm, but it is sticky. */
  boolean isSplat() {
    return kind == Kind.EGG && y == GROUND;
  }

  /** Lets a tick pass, and says whether it is gone. */
  boolean age(boolean falls) {
    if (y < GROUND) {
      y += falls ? 1 : 0;
      return false;
    }
    return ++lain >= LYING_TICKS;
  }
}

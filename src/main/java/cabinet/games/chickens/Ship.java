package cabinet.games.chickens;

import cabinet.api.Cell;
import cabinet.api.Event;
import cabinet.api.Sound;
import cabinet.kit.Field;
import cabinet.kit.Stick;
import java.util.List;
import java.util.function.Consumer;

/** The player's ship, by the dot at its middle, and its gun. It wraps round at the sides. */
final class Ship {
  static final int HIGHEST = Field.HEIGHT - 14;
  static final int LOWEST = Field.HEIGHT - 2;
  static final int HOTTEST = 100;
  static final int BEST_GUN = 3;
  static final int SHIELD_TICKS = ChickenInvaders.PACE.ticksIn(2000);

  private static final int RELOAD_TICKS = 6;
  private static final int HEAT_PER_SHOT = 11;

  /** A rocket, which may drift a dot sideways each tick. */
  static final class Rocket {
    final int drift;
    int y;
    int x;

    Rocket(int y, int x, int drift) {
      this.y = y;
      this.x = x;
      this.drift = drift;
    }
  }

  final Stick stick = new Stick();
  int y = LOWEST - 2;
  int x = Field.WIDTH / 2;

  /** 1 for single shots, 2 for double, 3 for a spread. */
  int gun = 1;

  int heat;
  int jammedTicks;
  int shieldTicks;
  private int reloadTicks;

  /** The shorter way round to a column. */
  static int gap(int x, int otherX) {
    int gap = Math.abs(x - otherX);
    return Math.min(gap, Field.WIDTH - gap);
  }

  Cell dot() {
    return new Cell(y, x);
  }

  /** A new ship's shield begins to wear off only when play goes on. */
  boolean isJustReplaced() {
    return shieldTicks == SHIELD_TICKS;
  }

  boolean isWithin(int reach, int dotY, int dotX) {
    return Math.abs(dotY - y) <= reach && gap(x, dotX) <= reach;
  }

  boolean canFire() {
    return reloadTicks == 0 && jammedTicks == 0;
  }

  boolean canFireNextTick() {
    return reloadTicks <= 1 && jammedTicks <= 1;
  }

  boolean canMove(int down) {
    return y + down >= HIGHEST && y + down <= LOWEST;
  }

  void move() {
    x = Math.floorMod(x + stick.across(), Field.WIDTH);
    if (canMove(stick.down())) {
      y += stick.down();
    } else {
      stick.tilt(stick.across(), 0);
    }
  }

  /** Cools, reloads and, if the trigger is pulled, fires. */
  void workGun(List<Rocket> rockets, Consumer<Event> events) {
    shieldTicks = Math.max(0, shieldTicks - 1);
    reloadTicks = Math.max(0, reloadTicks - 1);
    jammedTicks = Math.max(0, jammedTicks - 1);
    heat = Math.max(0, heat - 1);
    if (!canFire() || !stick.takeShot()) {
      return;
    }
    for (int barrel = 0; barrel < gun; barrel++) {
      int side = 2 * barrel - (gun - 1);
      rockets.add(new Rocket(y - 2, x + side, side / 2));
    }
    reloadTicks = RELOAD_TICKS;
    heat += HEAT_PER_SHOT;
    events.accept(Sound.SHOOT);
    if (heat >= HOTTEST) {
      jammedTicks = ChickenInvaders.PACE.ticksIn(2000);
      events.accept(Sound.ALERT);
    }
  }
}

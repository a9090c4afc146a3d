package cabinet.games.chickens;

import cabinet.api.Autopilot;
import cabinet.api.Key;
import cabinet.kit.Dodge;
import cabinet.kit.Field;
import java.util.Optional;

/**
 * Chicken Invaders' autopilot: food first, then the nearest hen, with an eye on the eggs and the
 * heat.
 */
final class ChickenInvadersAutopilot implements Autopilot<ChickenInvadersState> {
  private static final int HORIZON = 16;

  @Override
  public Optional<Key> press(ChickenInvadersState state) {
    if (state.intermission.isOn()) {
      return Optional.empty();
    }
    Ship ship = state.ship;
    int aim = ship.x;
    int cheapest = Integer.MAX_VALUE;
    boolean onTarget = false;
    for (Hen hen : state.flock.hens) {
      int flight = (ship.y - hen.y) / ChickenInvadersState.ROCKET_DOTS_A_TICK;
      int x = state.flock.formation.x(hen.slot, state.flock.age + flight) + hen.veer;
      int cost = Math.abs(x - ship.x) + flight;
      onTarget |= Math.abs(x - ship.x) <= (hen.boss ? 8 : 2);
      aim = cost < cheapest ? x : aim;
      cheapest = Math.min(cost, cheapest);
    }
    for (Drop drop : state.drops) {
      if (drop.kind != Drop.Kind.EGG
          && drop.y > 24
          && Math.abs(drop.x - ship.x) < (drop.kind == Drop.Kind.GIFT ? 40 : 12)) {
        aim = drop.x;
      }
    }
    int tilt =
        Dodge.choose(
            ship.x,
            Math.abs(aim - ship.x) <= 2 ? ship.x : aim,
            0,
            Field.WIDTH - 1,
            HORIZON,
            (x, ticks) -> isUnsafe(state, x, ticks));
    boolean fire = onTarget && ship.canFire() && ship.heat < Ship.HOTTEST - 15;
    return ship.stick.tapTowards(tilt).or(() -> fire ? Optional.of(Key.SPACE) : Optional.empty());
  }

  private static boolean isUnsafe(ChickenInvadersState state, int x, int ticks) {
    int fall = ticks * state.fallSpeed() * ChickenInvaders.PACE.millis() / 100_000;
    for (Drop drop : state.drops) {
      if (drop.kind == Drop.Kind.EGG
          && !drop.isSplat()
          && Math.abs(drop.y + fall - state.ship.y) <= 2
          && Ship.gap(drop.x, x) <= ChickenInvadersState.HARM_REACH + 1) {
        return true;
      }
    }
    for (Hen hen : state.flock.hens) {
      if (hen.dive > 0
          && hen.covers(state.ship.y - ticks, x, ChickenInvadersState.HARM_REACH + 2)) {
        return true;
      }
    }
    return false;
  }
}

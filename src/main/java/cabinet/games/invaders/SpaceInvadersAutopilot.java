package cabinet.games.invaders;

import cabinet.api.Autopilot;
import cabinet.api.Key;
import cabinet.kit.Dodge;
import cabinet.kit.Field;
import java.util.Optional;

/**
 * Space Invaders' autopilot: it leads its targets, the lowest first, and steps out from under
 * bombs.
 */
final class SpaceInvadersAutopilot implements Autopilot<SpaceInvadersState> {
  private static final int HORIZON = 14;

  @Override
  public Optional<Key> press(SpaceInvadersState state) {
    if (state.intermission.isOn()) {
      return Optional.empty();
    }
    int aim = state.cannon;
    int cheapest = Integer.MAX_VALUE;
    boolean onTarget = false;
    for (int column = 0; column < Block.COLUMNS; column++) {
      int row = state.block.lowestIn(column);
      if (row >= 0) {
        int x = lead(state, row, column);
        int cost = Math.abs(x - state.cannon) - 2 * row + (state.bunkers.shelters(x) ? 8 : 0);
        onTarget |= Math.abs(x - state.cannon - state.stick.across()) <= 1;
        aim = cost < cheapest ? x : aim;
        cheapest = Math.min(cost, cheapest);
      }
    }
    int tilt =
        Dodge.choose(
            state.cannon,
            Math.abs(aim - state.cannon) <= 1 ? state.cannon : aim,
            SpaceInvadersState.CANNON_REACH,
            Field.WIDTH - 1 - SpaceInvadersState.CANNON_REACH,
            HORIZON,
            (x, ticks) -> isBombed(state, x, ticks));
    boolean fire = onTarget && state.canFire() && !isBombed(state, state.cannon, 5);
    return fire ? Optional.of(Key.SPACE) : state.stick.tapTowards(tilt);
  }

  /** Where an invader's middle will be when a shot fired now gets to it. */
  private static int lead(SpaceInvadersState state, int row, int column) {
    Block block = state.block;
    int flight =
        (SpaceInvadersState.CANNON_TOP - block.yOf(row) - Block.HEIGHT)
                / SpaceInvadersState.SHOT_DOTS_A_TICK
            + 1;
    int x =
        block.xOf(column) + 2 + block.heading * ((flight + block.waited) / state.ticksPerMarch());
    int last = Field.WIDTH - 3;
    return x < 2 ? 4 - x : x > last ? 2 * last - x : x;
  }

  private static boolean isBombed(SpaceInvadersState state, int x, int ticks) {
    int fall = ticks * state.bombSpeed() * SpaceInvaders.PACE.millis() / 100_000;
    for (SpaceInvadersState.Missile bomb : state.bombs) {
      int y = bomb.y + fall;
      boolean stopped = bomb.y < Bunkers.TOP && state.bunkers.shelters(bomb.x);
      if (!stopped
          && y >= SpaceInvadersState.CANNON_TOP - 1
          && y < Field.HEIGHT
          && Math.abs(bomb.x - x) <= SpaceInvadersState.CANNON_REACH + 1) {
        return true;
      }
    }
    return false;
  }
}

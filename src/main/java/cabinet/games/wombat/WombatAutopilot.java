package cabinet.games.wombat;

import cabinet.api.Autopilot;
import cabinet.api.Direction;
import cabinet.api.Key;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Wombat Maze's autopilot. It asks its {@link RoutePlanner} at each tile, and smashes what is
 * ahead.
 */
final class WombatAutopilot implements Autopilot<WombatState> {
  private @Nullable RoutePlanner planner;

  @Override
  public Optional<Key> press(WombatState state) {
    if (state.lobby.isOpen()) {
      boolean ready =
          state.lobby.highlighted == Lobby.Item.START
              || state.lobby.page == Lobby.Page.INSTRUCTIONS;
      return Optional.of(ready ? Key.ENTER : Key.UP);
    }
    if (planner == null || !planner.knows(state.ground.maze)) {
      planner = new RoutePlanner(state.ground.maze);
    }
    Wombat wombat = state.wombat;
    if (!wombat.moved || wombat.spot.pastMiddle(wombat.facing) == 0) {
      Direction way = planner.wayOn(wombat, state.dingo);
      if (way != wombat.facing || !wombat.walking) {
        return Optional.of(Key.arrow(way));
      }
    }
    boolean barred =
        wombat.spot.pastMiddle(wombat.facing) >= 0
            && state.ground.isRock(wombat.spot.tile().step(wombat.facing));
    return barred ? Optional.of(Key.SPACE) : Optional.empty();
  }
}

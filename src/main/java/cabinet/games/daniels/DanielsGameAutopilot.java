package cabinet.games.daniels;

import cabinet.api.Autopilot;
import cabinet.api.Cell;
import cabinet.api.Direction;
import cabinet.api.Key;
import cabinet.kit.Tiles;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The autopilot of Daniel's Game: straight for the apple, round the sparks and away from the edge.
 */
final class DanielsGameAutopilot implements Autopilot<DanielsGameState> {
  private @Nullable Cell decidedAt;

  @Override
  public Optional<Key> press(DanielsGameState state) {
    if (state.runner.equals(decidedAt)) {
      return Optional.empty();
    }
    decidedAt = state.runner;
    boolean goldInReach = state.goldenMillis > 100 * state.runner.distanceTo(state.golden);
    Cell target = goldInReach ? state.golden : state.apple;
    Direction ahead = state.steering.heading();
    Direction best =
        Collections.min(
            List.of(ahead, ahead.left(), ahead.right(), ahead.reverse()),
            Comparator.comparingInt(way -> cost(state, state.runner.step(way), target)));
    return best == ahead && state.started ? Optional.empty() : Optional.of(Key.arrow(best));
  }

  private static int cost(DanielsGameState state, Cell tile, Cell target) {
    boolean sparked =
        state.sparks.stream()
            .anyMatch(spark -> spark.tile().equals(tile) || spark.moved().tile().equals(tile));
    int margin =
        Math.min(
            Math.min(tile.row(), Tiles.SIZE.rows() - 1 - tile.row()),
            Math.min(tile.column(), Tiles.SIZE.columns() - 1 - tile.column()));
    return tile.distanceTo(target) + (sparked ? 10 : 0) + (margin < 0 ? 100 : margin == 0 ? 12 : 0);
  }
}

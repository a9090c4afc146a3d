package cabinet.games.escape;

import cabinet.api.Autopilot;
import cabinet.api.Direction;
import cabinet.api.Key;
import cabinet.api.Outcome;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Escape!'s autopilot: it presses the key for the way that its planner chooses. */
final class EscapeAutopilot implements Autopilot<EscapeState> {
  private @Nullable RoutePlanner planner;

  @Override
  public Optional<Key> press(EscapeState state) {
    Chase chase = state.chase;
    if (chase.outcome != Outcome.PLAYING) {
      return Optional.empty();
    }
    if (planner == null || !planner.board().equals(state.board())) {
      planner = new RoutePlanner(state.board());
    }
    Optional<Direction> way = planner.choose(chase);
    if (way.isEmpty()) {
      return chase.moving ? Optional.of(EscapeActions.STOP.keys().getFirst()) : Optional.empty();
    }
    return chase.moving && chase.player.heading == way.get()
        ? Optional.empty()
        : way.map(Key::arrow);
  }
}

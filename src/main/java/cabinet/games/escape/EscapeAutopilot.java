package cabinet.games.escape;

import cabinet.api.Autopilot;
import cabinet.api.Direction;
import cabinet.api.Key;
import cabinet.api.Outcome;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Escape!'s autopilot: it presses the key for the way that its scout chooses. */
final class EscapeAutopilot implements Autopilot<EscapeState> {
  private @Nullable RoutePlanner scout;

  @Override
  public Optional<Key> press(EscapeState getaway) {
    Chase chase = getaway.chase;
    if (chase.outcome != Outcome.PLAYING) {
      return Optional.empty();
    }
    if (scout == null || !scout.board().equals(getaway.board())) {
      scout = new RoutePlanner(getaway.board());
    }
    Optional<Direction> way = scout.choose(chase);
    if (way.isEmpty()) {
      return chase.moving ? Optional.of(new Key('r')) : Optional.empty();
    }
    return chase.moving && chase.player.heading == way.get()
        ? Optional.empty()
        : way.map(Key::arrow);
  }
}

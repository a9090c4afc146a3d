package cabinet.games.tracer;

import cabinet.api.Autopilot;
import cabinet.api.Direction;
import cabinet.api.Key;
import java.util.Optional;

/** Tracer's autopilot: it rides as an ace would, one key to a step. It has no gift for drawing. */
final class TracerAutopilot implements Autopilot<TracerState> {
  private int decidedAt = -1;

  @Override
  public Optional<Key> press(TracerState state) {
    if (!(state instanceof Duel duel) || duel.intermission.isOn() || duel.steps == decidedAt) {
      return Optional.empty();
    }
    decidedAt = duel.steps;
    Rider rider = duel.riders.getFirst();
    Direction way = RiderSkill.cleverest(duel, rider);
    return way == rider.steering.heading()
        ? Optional.empty()
        : Optional.of(new Key("wdsa".charAt(Direction.ALL.indexOf(way))));
  }
}

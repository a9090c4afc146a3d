package cabinet.games.escape;

import cabinet.api.Autopilot;
import cabinet.api.Cell;
import cabinet.api.Direction;
import cabinet.api.Distances;
import cabinet.api.Key;
import cabinet.api.Outcome;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Escape!'s autopilot: it looks a few rounds ahead, and trades nearness to the goal against risk.
 */
final class Runner implements Autopilot<Getaway> {
  /** A certain death weighs as much as this many steps of the way. */
  private static final double DEATH = 120;

  private final Forecast forecast = new Forecast();
  private @Nullable Board board;
  private @Nullable Distances toGoal;

  @Override
  public Optional<Key> press(Getaway getaway) {
    Chase chase = getaway.chase;
    if (chase.outcome != Outcome.PLAYING) {
      return Optional.empty();
    }
    Optional<Direction> way = choose(getaway.board(), chase);
    if (way.isEmpty()) {
      return chase.moving ? Optional.of(new Key('r')) : Optional.empty();
    }
    return chase.moving && chase.player.heading == way.get()
        ? Optional.empty()
        : way.map(Key::arrow);
  }

  /** The way to step in the coming round, or none to stand still. */
  Optional<Direction> choose(Board current, Chase chase) {
    if (toGoal == null || !current.equals(board)) {
      board = current;
      toGoal = current.distancesToGoal();
    }
    Cell here = chase.player.cell;
    double[] later = new double[Forecast.AREA];
    // With nobody near, the next step is all there is to plan.
    int rounds = forecast.make(current, chase) ? Forecast.ROUNDS : 1;
    for (int round = rounds; round >= 1; round--) {
      later = costsAfter(round, round == rounds, later, here, toGoal);
    }
    Direction best = null;
    double least = cost(Forecast.MIDDLE, null, 1, later);
    for (Direction way : Direction.ALL) {
      double cost = cost(Forecast.MIDDLE, way, 1, later);
      best = cost < least ? way : best;
      least = Math.min(least, cost);
    }
    return Optional.ofNullable(best);
  }

  /** What it costs to be on each spot after a round. Distance counts every round, to be prompt. */
  private double[] costsAfter(
      int round, boolean last, double[] later, Cell here, Distances distances) {
    double[] costs = new double[Forecast.AREA];
    for (int down = -round; down <= round; down++) {
      for (int across = Math.abs(down) - round; across <= round - Math.abs(down); across++) {
        int spot = Forecast.spot(down, across);
        int steps = distances.from(new Cell(here.row() + down, here.column() + across));
        costs[spot] =
            steps == Distances.UNREACHABLE
                ? Double.POSITIVE_INFINITY
                : Math.max(0, steps - 1.0) / Forecast.ROUNDS;
        if (!last && steps > 1 && steps != Distances.UNREACHABLE) {
          double least = cost(spot, null, round + 1, later);
          for (Direction way : Direction.ALL) {
            least = Math.min(least, cost(spot, way, round + 1, later));
          }
          costs[spot] += least;
        }
      }
    }
    return costs;
  }

  private double cost(int from, @Nullable Direction way, int round, double[] after) {
    return DEATH * forecast.risk(from, way, round) + after[Forecast.beyond(from, way)];
  }
}

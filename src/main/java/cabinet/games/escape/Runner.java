package cabinet.games.escape;

import cabinet.api.Autopilot;
import cabinet.api.Cell;
import cabinet.api.Direction;
import cabinet.api.Distances;
import cabinet.api.Key;
import cabinet.api.Outcome;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Escape!'s autopilot: it looks a few rounds ahead, and trades nearness to the goal against risk.
 */
final class Runner implements Autopilot<Getaway> {
  /** A certain death weighs as much as this many steps of the way. */
  private static final double DEATH = 120;

  private int level = -1;
  private @Nullable Distances toGoal;

  @Override
  public Optional<Key> press(Getaway getaway) {
    Chase chase = getaway.chase;
    if (chase.outcome != Outcome.PLAYING) {
      return Optional.empty();
    }
    if (toGoal == null || level != getaway.levelIndex) {
      level = getaway.levelIndex;
      toGoal = getaway.board().distancesToGoal();
    }
    Cell here = chase.player.cell;
    Cell next =
        new Plan(getaway.board(), toGoal, new Forecast(getaway.board(), chase)).bestStep(here, 1);
    for (Direction way : Direction.ALL) {
      if (here.step(way).equals(next)) {
        return chase.moving && chase.player.heading == way
            ? Optional.empty()
            : Optional.of(Key.arrow(way));
      }
    }
    return chase.moving ? Optional.of(new Key('r')) : Optional.empty();
  }

  /** The cheapest way through the forecast rounds. Each place and round is costed once. */
  private static final class Plan {
    private record Moment(Cell cell, int round) {}

    private final Board board;
    private final Distances toGoal;
    private final Forecast forecast;
    private final Map<Moment, Double> costs = new LinkedHashMap<>();

    Plan(Board board, Distances toGoal, Forecast forecast) {
      this.board = board;
      this.toGoal = toGoal;
      this.forecast = forecast;
    }

    Cell bestStep(Cell from, int round) {
      Cell best = from;
      for (Direction way : Direction.ALL) {
        Cell to = from.step(way);
        if (!board.isWall(to) && cost(from, to, round) < cost(from, best, round)) {
          best = to;
        }
      }
      return best;
    }

    private double cost(Cell from, Cell to, int round) {
      return DEATH * forecast.risk(from, to, round) + costFrom(to, round);
    }

    /** Distance counts on every round, so that of two safe ways the prompter is taken. */
    private double costFrom(Cell cell, int round) {
      double distance = toGoal.from(cell) - 1.0;
      if (distance <= 0 || round == Forecast.ROUNDS) {
        return Math.max(0, distance) / Forecast.ROUNDS;
      }
      Moment moment = new Moment(cell, round);
      Double cost = costs.get(moment);
      if (cost == null) {
        cost = distance / Forecast.ROUNDS + cost(cell, bestStep(cell, round + 1), round + 1);
        costs.put(moment, cost);
      }
      return cost;
    }
  }
}

package cabinet.games.escape;

import cabinet.api.Cell;
import cabinet.api.Dice;
import cabinet.api.Direction;
import cabinet.api.Distances;
import cabinet.api.Outcome;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Knows one board. It looks a few rounds ahead, and trades nearness to the goal against risk. */
public final class RoutePlanner {
  /** A certain death weighs as much as this many steps of the way. */
  private static final double DEATH = 120;

  private static final Direction[] WAYS = Direction.values();

  private final Board board;
  private final Distances toGoal;
  private final Forecast forecast;

  /** By spot: how far it is from the goal. */
  private final int[] steps = new int[Forecast.AREA];

  /** By round and spot: what it costs to be there after that round. */
  private final double[][] costs = new double[Forecast.ROUNDS + 1][Forecast.AREA];

  public RoutePlanner(Board board) {
    this.board = board;
    toGoal = board.distancesToGoal();
    forecast = new Forecast(board);
  }

  Board board() {
    return board;
  }

  /** Plays one try by itself, and says whether it reached the goal within so many rounds. */
  public boolean wins(Campaign.Level level, long seed, int mostRounds) {
    Dice dice = new Dice(seed);
    Chase chase = new Chase(board, level, dice);
    while (chase.outcome == Outcome.PLAYING && chase.rounds < mostRounds) {
      chase.queue(
          choose(chase)
              .<EscapeCommand>map(EscapeCommand.Steer::new)
              .orElse(new EscapeCommand.Stop()));
      chase.round(board, dice, false);
    }
    return chase.outcome == Outcome.WON;
  }

  /** The way to step in the coming round, or none to stand still. */
  Optional<Direction> choose(Chase chase) {
    // With nobody near, the next step is all there is to plan.
    int rounds = forecast.make(chase) ? Forecast.ROUNDS : 1;
    for (int round = rounds; round >= 1; round--) {
      weigh(round, round == rounds, chase.player.cell);
    }
    Direction best = null;
    double least = cost(Forecast.MIDDLE, null, 1);
    for (Direction way : WAYS) {
      double cost = cost(Forecast.MIDDLE, way, 1);
      best = cost < least ? way : best;
      least = Math.min(least, cost);
    }
    return Optional.ofNullable(best);
  }

  /** Fills in a round's costs from the next one's. Distance counts every round, to be prompt. */
  private void weigh(int round, boolean last, Cell here) {
    for (int down = -round; down <= round; down++) {
      for (int across = Math.abs(down) - round; across <= round - Math.abs(down); across++) {
        int spot = Forecast.spot(down, across);
        if (last) {
          steps[spot] = toGoal.from(new Cell(here.row() + down, here.column() + across));
        }
        costs[round][spot] =
            steps[spot] == Distances.UNREACHABLE
                ? Double.POSITIVE_INFINITY
                : (double) Math.max(0, steps[spot] - 1) / Forecast.ROUNDS
                    + (last || steps[spot] <= 1 ? 0 : cheapest(spot, round + 1));
      }
    }
  }

  private double cheapest(int from, int round) {
    double least = cost(from, null, round);
    for (Direction way : WAYS) {
      double cost = cost(from, way, round);
      least = cost < least ? cost : least;
    }
    return least;
  }

  private double cost(int from, @Nullable Direction way, int round) {
    return DEATH * forecast.risk(from, way, round) + costs[round][Forecast.beyond(from, way)];
  }
}

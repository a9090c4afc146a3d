package cabinet.games.tracer;

import cabinet.api.Cell;
import cabinet.api.Dice;
import cabinet.api.Direction;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;

/** How a rider chooses its way. */
enum RiderSkill {
  HUMAN,

  /** Swerves at the last moment, and now and then for no reason. */
  NOVICE,

  /** Never turns into a smaller room than it need. */
  ADEPT,

  /** Takes the way from which it gets to the most of the grid first. */
  ACE;

  /** An ace looks round on every so many steps, and between them rides as an adept does. */
  private static final int ACE_STEPS = 3;

  Direction choose(Duel duel, Rider rider, Dice dice) {
    List<Direction> ways = openWays(duel, rider);
    if (ways.size() < 2) {
      return ways.isEmpty() ? rider.steering.heading() : ways.getFirst();
    }
    boolean blocked = ways.getFirst() != rider.steering.heading();
    if (this == ACE && (blocked || duel.steps % ACE_STEPS == 0)) {
      return cleverest(duel, rider);
    }
    if (blocked || dice.oneIn(12)) {
      dice.shuffle(ways);
    }
    return this == NOVICE
        ? ways.getFirst()
        : best(ways, way -> Territory.room(duel.trails, rider.tile.step(way)));
  }

  /** The way that wins the most ground, keeps off rivals' noses, and wastes no space. */
  static Direction cleverest(Duel duel, Rider rider) {
    List<Cell> rivals =
        duel.riders.stream()
            .filter(other -> !other.crashed && !other.equals(rider))
            .map(other -> other.tile)
            .toList();
    List<Direction> ways = openWays(duel, rider);
    return ways.isEmpty()
        ? rider.steering.heading()
        : best(
            ways,
            way -> {
              Cell next = rider.tile.step(way);
              int worth = 4 * Territory.lead(duel.trails, next, rivals);
              for (Direction side : Direction.ALL) {
                worth -=
                    (duel.trails.isFree(next.step(side)) ? 1 : 0)
                        + (rivals.contains(next.step(side)) ? 400 : 0);
              }
              return worth;
            });
  }

  /** Straight on comes first, and so wins ties. */
  private static List<Direction> openWays(Duel duel, Rider rider) {
    Direction ahead = rider.steering.heading();
    List<Direction> ways = new ArrayList<>(List.of(ahead, ahead.left(), ahead.right()));
    ways.removeIf(way -> !duel.trails.isFree(rider.tile.step(way)));
    return ways;
  }

  private static Direction best(List<Direction> ways, ToIntFunction<Direction> worth) {
    Direction best = ways.getFirst();
    int most = Integer.MIN_VALUE;
    for (Direction way : ways) {
      int value = worth.applyAsInt(way);
      best = value > most ? way : best;
      most = Math.max(most, value);
    }
    return best;
  }
}

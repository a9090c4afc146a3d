package cabinet.games.escape;

import cabinet.api.Cell;
import cabinet.api.Direction;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Where the nearby enemies are likely to be in the next few rounds, from their odds alone. */
final class Forecast {
  static final int ROUNDS = 5;

  /** Paths less likely than this are not followed. */
  private static final double NEGLIGIBLE = 0.002;

  private record Course(Cell cell, Direction heading) {}

  private record Crossing(Cell from, Cell to, int round) {}

  private record Visit(Cell cell, int round) {}

  private final Board board;
  private final Cell prey;
  private final Map<Visit, Double> visits = new LinkedHashMap<>();
  private final Map<Crossing, Double> crossings = new LinkedHashMap<>();

  Forecast(Board board, Chase chase) {
    this.board = board;
    prey = chase.player.cell;
    follow(chase.ships, false);
    follow(chase.hunters, true);
  }

  /** How many enemies a step in the given round can expect to meet or to swap cells with. */
  double risk(Cell from, Cell to, int round) {
    return visits.getOrDefault(new Visit(to, round), 0.0)
        + crossings.getOrDefault(new Crossing(to, from, round), 0.0);
  }

  private void follow(List<Mover> enemies, boolean hunting) {
    Map<Course, Double> odds = new LinkedHashMap<>();
    for (Mover enemy : enemies) {
      if (enemy.cell.distanceTo(prey) <= 2 * ROUNDS) {
        odds.merge(new Course(enemy.cell, enemy.heading), 1.0, Double::sum);
      }
    }
    for (int round = 1; round <= ROUNDS; round++) {
      odds = advance(odds, round, hunting);
    }
  }

  private Map<Course, Double> advance(Map<Course, Double> odds, int round, boolean hunting) {
    Map<Course, Double> next = new LinkedHashMap<>();
    odds.forEach((course, chance) -> {
      Cell from = course.cell();
      Direction ahead = course.heading();
      List<Direction> ways =
          hunting
              ? List.of(ahead, Mover.aim(from, prey, true), Mover.aim(from, prey, false))
              : List.of(ahead, ahead.left(), ahead.right());
      double turning = hunting ? 0.5 : 0.1;
      for (int i = 0; i < ways.size() && chance > NEGLIGIBLE; i++) {
        double share = chance * (i == 0 ? 1 - turning : turning / 2);
        Mover ghost = new Mover(from, ways.get(i));
        ghost.step(board);
        next.merge(new Course(ghost.cell, ghost.heading), share, Double::sum);
        visits.merge(new Visit(ghost.cell, round), share, Double::sum);
        crossings.merge(new Crossing(from, ghost.cell, round), share, Double::sum);
      }
    });
    return next;
  }
}

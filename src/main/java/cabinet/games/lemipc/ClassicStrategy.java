package cabinet.games.lemipc;

import cabinet.api.Cell;
import cabinet.api.Direction;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** The original's strategy: walk straight at one enemy until it is gone, blind to danger. */
final class ClassicStrategy {
  private ClassicStrategy() {}

  /** Keeps the team's target, or else takes the nearest enemy, the first in reading order. */
  static int aim(Battle battle, int piece, int standing) {
    int team = battle.team(piece);
    if (battle.isEnemy(standing, team)) {
      return standing;
    }
    Cell here = battle.cell(piece);
    return IntStream.range(0, battle.pieces())
        .filter(other -> battle.isEnemy(other, team))
        .boxed()
        .min(
            Comparator.comparing(
                battle::cell,
                Comparator.comparingInt(here::distanceTo)
                    .thenComparingInt(Cell::row)
                    .thenComparingInt(Cell::column)))
        .orElseThrow();
  }

  /** The steps that close the gap, or all of them if none does. */
  static List<Direction> steps(Battle battle, int piece, int target) {
    Cell here = battle.cell(piece);
    Cell prey = battle.cell(target);
    List<Direction> steps = battle.steps(piece);
    List<Direction> closer = new ArrayList<>(steps);
    closer.removeIf(way -> here.step(way).distanceTo(prey) > here.distanceTo(prey));
    return closer.isEmpty() ? steps : closer;
  }
}

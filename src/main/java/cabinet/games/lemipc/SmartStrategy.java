package cabinet.games.lemipc;

import cabinet.api.Cell;
import cabinet.api.Direction;
import java.util.ArrayList;
import java.util.List;

/**
 * Hunts in pairs and keeps together. No piece knows when it will move next, so each step is judged
 * by the kills and losses to expect from it, whoever the lottery draws.
 */
final class SmartStrategy {
  /** What a kill is worth, in steps of the chase. */
  private static final double KILL = 100;

  /** How much the rest of the team counts in a chase, beside the nearest two. */
  private static final double PACK = 0.5;

  /** A new target must be better than the old one by this much. */
  private static final double LOYALTY = 0.5;

  private SmartStrategy() {}

  /** The enemy that the team can close in on soonest. */
  static int aim(Battle battle, int piece, int standing) {
    int team = battle.team(piece);
    List<Cell> friends = friends(battle, piece, battle.cell(piece));
    int target = Battle.NOBODY;
    double least = Double.MAX_VALUE;
    for (int enemy = 0; enemy < battle.pieces(); enemy++) {
      if (battle.isEnemy(enemy, team)) {
        double effort = chase(friends, battle.cell(enemy)) - (enemy == standing ? LOYALTY : 0);
        if (effort < least) {
          least = effort;
          target = enemy;
        }
      }
    }
    return target;
  }

  /** The steps that are worth the most. */
  static List<Direction> steps(Battle battle, int piece, int target) {
    Lookahead lookahead = new Lookahead(battle, piece);
    List<Direction> best = new ArrayList<>();
    double most = -Double.MAX_VALUE;
    for (Direction way : battle.steps(piece)) {
      List<Cell> friends = friends(battle, piece, battle.cell(piece).step(way));
      double worth =
          KILL * lookahead.gain(way) - chase(friends, battle.cell(target)) - scatter(friends);
      if (worth > most) {
        most = worth;
        best.clear();
      }
      if (worth == most) {
        best.add(way);
      }
    }
    return best;
  }

  /** Where a piece's team would stand with that piece on the given cell. */
  private static List<Cell> friends(Battle battle, int piece, Cell cell) {
    List<Cell> friends = new ArrayList<>();
    for (int other = 0; other < battle.pieces(); other++) {
      if (battle.stands(other) && battle.team(other) == battle.team(piece)) {
        friends.add(other == piece ? cell : battle.cell(other));
      }
    }
    return friends;
  }

  /** The steps that the two nearest friends need to reach the prey, and a share of everyone's. */
  private static double chase(List<Cell> friends, Cell prey) {
    int nearest = Integer.MAX_VALUE;
    int second = Integer.MAX_VALUE;
    int total = 0;
    for (Cell friend : friends) {
      int gap = Battle.gap(friend, prey);
      second = Math.min(second, Math.max(nearest, gap));
      nearest = Math.min(nearest, gap);
      total += gap;
    }
    // A lone piece cannot kill, so it keeps its distance.
    return friends.size() == 1 ? -nearest : nearest + second + PACK * total / friends.size();
  }

  /** The steps that each friend needs to reach its nearest team-mate. */
  private static int scatter(List<Cell> friends) {
    int total = 0;
    for (int one = 0; one < friends.size() && friends.size() > 1; one++) {
      int nearest = Integer.MAX_VALUE;
      for (int other = 0; other < friends.size(); other++) {
        if (other != one) {
          nearest = Math.min(nearest, Battle.gap(friends.get(one), friends.get(other)));
        }
      }
      total += nearest;
    }
    return total;
  }
}

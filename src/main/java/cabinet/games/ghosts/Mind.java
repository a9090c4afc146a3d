package cabinet.games.ghosts;

import cabinet.api.Cell;
import cabinet.api.Dice;
import cabinet.api.Direction;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** How each ghost chooses its way at a crossing. None turns back unless it must. */
enum Mind {
  /** Red takes the shortest way to the player. */
  CHASER,

  /** Pink makes for the spot four tiles ahead of the player. */
  AMBUSHER,

  /** Green knows no map: it turns to whichever side the player is on. */
  SIDLER,

  /** Cyan wanders, until the player comes within eight tiles. */
  DRIFTER;

  /** In crossings, each of which is two tiles on. */
  private static final int AMBUSH = 2;

  private static final int NOTICE = 4;

  Direction choose(Walker ghost, Walker prey, Maze maze, Dice dice) {
    Cell here = ghost.crossing(maze);
    Cell there = prey.crossing(maze);
    List<Direction> ways = ways(ghost, maze);
    return switch (this) {
      case CHASER -> Collections.min(ways, byDistance(here, there, maze));
      case AMBUSHER -> Collections.min(ways, byDistance(here, aheadOf(prey, maze), maze));
      case SIDLER -> sidle(here, ghost.heading, there, ways, dice);
      case DRIFTER ->
          maze.distance(here, there) <= NOTICE
              ? Collections.min(ways, byDistance(here, there, maze))
              : dice.pick(ways);
    };
  }

  static Direction flee(Walker ghost, Walker hunter, Maze maze) {
    return Collections.max(
        ways(ghost, maze), byDistance(ghost.crossing(maze), hunter.crossing(maze), maze));
  }

  private static List<Direction> ways(Walker ghost, Maze maze) {
    List<Direction> ways = new ArrayList<>(3);
    for (Direction way : List.of(ghost.heading, ghost.heading.left(), ghost.heading.right())) {
      if (maze.leadsOn(ghost.crossing(maze), way)) {
        ways.add(way);
      }
    }
    return ways.isEmpty() ? List.of(ghost.heading.reverse()) : ways;
  }

  private static Comparator<Direction> byDistance(Cell here, Cell target, Maze maze) {
    return Comparator.comparingInt(way -> maze.distance(here.step(way).step(way), target));
  }

  private static Cell aheadOf(Walker prey, Maze maze) {
    Cell spot = prey.crossing(maze);
    for (int i = 0; i < AMBUSH && maze.leadsOn(spot, prey.heading); i++) {
      spot = spot.step(prey.heading).step(prey.heading);
    }
    return spot;
  }

  private static Direction sidle(
      Cell here, Direction heading, Cell prey, List<Direction> ways, Dice dice) {
    for (Direction side : List.of(heading.left(), heading.right())) {
      int towards =
          (prey.row() - here.row()) * side.rows()
              + (prey.column() - here.column()) * side.columns();
      if (towards > 0 && ways.contains(side)) {
        return side;
      }
    }
    return ways.contains(heading) ? heading : dice.pick(ways);
  }
}

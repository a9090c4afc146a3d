package cabinet.games.ghosts;

import cabinet.api.Autopilot;
import cabinet.api.Cell;
import cabinet.api.Direction;
import cabinet.api.Key;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.stream.Stream;

/**
 * Ghost Hunter's autopilot: it makes for the nearest food among the places that it can reach first.
 */
final class GhostHunterAutopilot implements Autopilot<GhostHunterState> {
  /** A way that opens on so many safe crossings is no trap. */
  private static final int ROOMY = 22;

  private record Prospect(Direction way, int room, int stepsToFood) {}

  private record Visit(Cell crossing, int steps) {}

  @Override
  public Optional<Key> press(GhostHunterState haunt) {
    if (haunt.breather.isOn() || !haunt.player.isAtCrossing()) {
      return Optional.empty();
    }
    Direction ahead = haunt.player.heading;
    return Stream.of(ahead, ahead.left(), ahead.right(), ahead.reverse())
        .filter(way -> haunt.maze.leadsOn(haunt.player.crossing(haunt.maze), way))
        .map(way -> explore(haunt, way))
        .min(
            Comparator.<Prospect>comparingInt(prospect -> -Math.min(prospect.room(), ROOMY))
                .thenComparingInt(Prospect::stepsToFood))
        .map(Prospect::way)
        .filter(way -> way != ahead)
        .map(Key::arrow);
  }

  private static Prospect explore(GhostHunterState haunt, Direction way) {
    Maze maze = haunt.maze;
    Cell start = haunt.player.crossing(maze);
    boolean[] seen = new boolean[maze.crossings()];
    seen[maze.indexOf(start)] = true;
    Queue<Visit> frontier = new ArrayDeque<>(List.of(new Visit(start.step(way).step(way), 1)));
    int room = 0;
    int food = Integer.MAX_VALUE;
    for (Visit visit = frontier.poll();
        visit != null && (room < ROOMY || food == Integer.MAX_VALUE);
        visit = frontier.poll()) {
      Cell here = visit.crossing();
      if (!seen[maze.indexOf(here)] && isSafe(haunt, visit)) {
        seen[maze.indexOf(here)] = true;
        boolean dot = haunt.dots[maze.indexOf(here)];
        room += dot && maze.at(here.row(), here.column()) == 'O' ? ROOMY : 1;
        food = dot || isPrey(haunt, here) ? Math.min(food, visit.steps()) : food;
        for (Direction next : Direction.ALL) {
          if (maze.leadsOn(here, next)) {
            frontier.add(new Visit(here.step(next).step(next), visit.steps() + 1));
          }
        }
      }
    }
    return new Prospect(way, room, food);
  }

  private static boolean isSafe(GhostHunterState haunt, Visit visit) {
    int ticks = visit.steps() * Walker.SPAN;
    for (Ghost ghost : haunt.ghosts) {
      boolean harmless = ghost.mood != Ghost.Mood.HUNTING && haunt.powerTicks > ticks + Walker.SPAN;
      int ghostDots =
          Walker.SPAN * haunt.maze.distance(visit.crossing(), ghost.walker.crossing(haunt.maze));
      if (!harmless && ghostDots - 5 <= ticks * haunt.ghostSpeed() / 2000) {
        return false;
      }
    }
    return true;
  }

  private static boolean isPrey(GhostHunterState haunt, Cell crossing) {
    return haunt.powerTicks > 0
        && haunt.ghosts.stream()
            .anyMatch(ghost ->
                ghost.mood == Ghost.Mood.FRIGHTENED
                    && ghost.walker.crossing(haunt.maze).equals(crossing));
  }
}

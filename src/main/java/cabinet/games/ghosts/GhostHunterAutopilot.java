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

  private record Route(Direction way, int room, int stepsToFood) {}

  private record Visit(Cell crossing, int steps) {}

  @Override
  public Optional<Key> press(GhostHunterState state) {
    if (state.intermission.isOn() || !state.player.isAtCrossing()) {
      return Optional.empty();
    }
    Direction ahead = state.player.heading;
    return Stream.of(ahead, ahead.left(), ahead.right(), ahead.reverse())
        .filter(way -> state.maze.leadsOn(state.player.crossing(state.maze), way))
        .map(way -> explore(state, way))
        .min(
            Comparator.<Route>comparingInt(route -> -Math.min(route.room(), ROOMY))
                .thenComparingInt(Route::stepsToFood))
        .map(Route::way)
        .filter(way -> way != ahead)
        .map(Key::arrow);
  }

  private static Route explore(GhostHunterState state, Direction way) {
    Maze maze = state.maze;
    Cell start = state.player.crossing(maze);
    boolean[] seen = new boolean[maze.crossings()];
    seen[maze.indexOf(start)] = true;
    Queue<Visit> frontier = new ArrayDeque<>(List.of(new Visit(start.step(way).step(way), 1)));
    int room = 0;
    int food = Integer.MAX_VALUE;
    for (Visit visit = frontier.poll();
        visit != null && (room < ROOMY || food == Integer.MAX_VALUE);
        visit = frontier.poll()) {
      Cell here = visit.crossing();
      if (!seen[maze.indexOf(here)] && isSafe(state, visit)) {
        seen[maze.indexOf(here)] = true;
        boolean dot = state.dots[maze.indexOf(here)];
        room += dot && maze.at(here.row(), here.column()) == 'O' ? ROOMY : 1;
        food = dot || isPrey(state, here) ? Math.min(food, visit.steps()) : food;
        for (Direction next : Direction.ALL) {
          if (maze.leadsOn(here, next)) {
            frontier.add(new Visit(here.step(next).step(next), visit.steps() + 1));
          }
        }
      }
    }
    return new Route(way, room, food);
  }

  private static boolean isSafe(GhostHunterState state, Visit visit) {
    int ticks = visit.steps() * Walker.SPAN;
    for (Ghost ghost : state.ghosts) {
      boolean harmless = ghost.mood != Ghost.Mood.HUNTING && state.powerTicks > ticks + Walker.SPAN;
      int ghostDots =
          Walker.SPAN * state.maze.distance(visit.crossing(), ghost.walker.crossing(state.maze));
      if (!harmless && ghostDots - 5 <= ticks * state.ghostSpeed() / 2000) {
        return false;
      }
    }
    return true;
  }

  private static boolean isPrey(GhostHunterState state, Cell crossing) {
    return state.powerTicks > 0
        && state.ghosts.stream()
            .anyMatch(ghost ->
                ghost.mood == Ghost.Mood.FRIGHTENED
                    && ghost.walker.crossing(state.maze).equals(crossing));
  }
}

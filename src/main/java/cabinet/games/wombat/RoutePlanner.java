package cabinet.games.wombat;

import cabinet.api.Cell;
import cabinet.api.Direction;
import cabinet.api.Distances;
import java.util.BitSet;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;

/**
 * Finds the quickest way out past a dingo that is assumed to give chase from now on. Where the
 * dingo bars the way, that means leading it round a loop. It uses only what a player can see.
 */
final class RoutePlanner {
  private static final int TICKS_PER_TILE = Spot.TILE / Wombat.SPEED;

  private final Maze maze;
  private final Distances toExit;
  private final Map<Cell, Distances> distances = new LinkedHashMap<>();

  /**
   * Where both will be after some steps, of which the first went the given way.
   *
   * @param dingo the tile that the dingo will be entering
   * @param shortBy how many units it will still be from the middle of that
   */
  private record Future(Direction first, int steps, Cell wombat, Cell dingo, int shortBy) {}

  RoutePlanner(Maze maze) {
    this.maze = maze;
    toExit = maze.distancesTo(maze.find(Maze.EXIT));
  }

  boolean knows(Maze other) {
    return maze.equals(other);
  }

  /** It keeps a wide berth if it can, and with no way out it gets as far away as it can. */
  Direction wayOn(Wombat wombat, Dingo dingo) {
    Cell here = wombat.spot.tile();
    Future now =
        new Future(
            wombat.facing, 0, here, dingo.next, dingo.spot.walkTo(Spot.middleOf(dingo.next)));
    Cell behind = dingo.spot.tile();
    return search(now, behind, 2)
        .or(() -> search(now, behind, 1))
        .orElseGet(() ->
            Direction.ALL.stream()
                .filter(way -> !maze.isWall(here.step(way)))
                .max(Comparator.comparingInt(way -> to(behind).from(here.step(way))))
                .orElse(wombat.facing));
  }

  /** A* over both creatures' tiles, never nearer than so many steps to the dingo. */
  private Optional<Direction> search(Future now, Cell dingoTile, int berth) {
    Queue<Future> open =
        new PriorityQueue<>(
            Comparator.comparingInt((Future future) -> future.steps + toExit.from(future.wombat))
                .thenComparingInt(future -> -future.steps)
                // No tie is left to the queue, whose order differs in a browser.
                .thenComparing(Future::first)
                .thenComparingInt(future -> Maze.SIZE.indexOf(future.wombat))
                .thenComparingInt(future -> Maze.SIZE.indexOf(future.dingo))
                .thenComparingInt(Future::shortBy));
    BitSet tried = new BitSet();
    for (Future future = now; future != null; future = open.poll()) {
      if (toExit.from(future.wombat) == 0) {
        return Optional.of(future.first);
      }
      int pair =
          Maze.SIZE.indexOf(future.wombat) * Maze.SIZE.area() + Maze.SIZE.indexOf(future.dingo);
      if (tried.get(pair)) {
        continue;
      }
      tried.set(pair);
      for (Direction way :
          List.of(now.first, now.first.left(), now.first.right(), now.first.reverse())) {
        Cell step = future.wombat.step(way);
        if (!maze.isWall(step)
            && !step.equals(future.dingo)
            && (future.steps > 0 || !step.equals(dingoTile))) {
          Future next = after(future, way);
          if (to(step).from(next.dingo) >= berth) {
            open.add(next);
          }
        }
      }
    }
    return Optional.empty();
  }

  private Future after(Future future, Direction way) {
    Cell wombat = future.wombat.step(way);
    Cell dingo = future.dingo;
    int shortBy = future.shortBy - TICKS_PER_TILE * maze.land().speed();
    if (shortBy < 0) {
      shortBy += Spot.TILE;
      Distances toWombat = to(wombat);
      for (Direction chase : Direction.ALL) {
        Cell nearer = future.dingo.step(chase);
        dingo = toWombat.from(nearer) < toWombat.from(dingo) ? nearer : dingo;
      }
    }
    return new Future(
        future.steps == 0 ? way : future.first, future.steps + 1, wombat, dingo, shortBy);
  }

  private Distances to(Cell tile) {
    return distances.computeIfAbsent(tile, maze::distancesTo);
  }
}

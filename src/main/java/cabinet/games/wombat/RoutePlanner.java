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
  private record Node(Direction first, int steps, Cell wombat, Cell dingo, int shortBy) {}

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
    Node now =
        new Node(wombat.facing, 0, here, dingo.next, dingo.spot.walkTo(Spot.middleOf(dingo.next)));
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
  private Optional<Direction> search(Node now, Cell dingoTile, int clearance) {
    Queue<Node> open =
        new PriorityQueue<>(
            Comparator.comparingInt((Node node) -> node.steps + toExit.from(node.wombat))
                .thenComparingInt(node -> -node.steps)
                // No tie is left to the queue, whose order differs in a browser.
                .thenComparing(Node::first)
                .thenComparingInt(node -> Maze.SIZE.indexOf(node.wombat))
                .thenComparingInt(node -> Maze.SIZE.indexOf(node.dingo))
                .thenComparingInt(Node::shortBy));
    BitSet tried = new BitSet();
    for (Node node = now; node != null; node = open.poll()) {
      if (toExit.from(node.wombat) == 0) {
        return Optional.of(node.first);
      }
      int pair = Maze.SIZE.indexOf(node.wombat) * Maze.SIZE.area() + Maze.SIZE.indexOf(node.dingo);
      if (tried.get(pair)) {
        continue;
      }
      tried.set(pair);
      for (Direction way :
          List.of(now.first, now.first.left(), now.first.right(), now.first.reverse())) {
        Cell step = node.wombat.step(way);
        if (!maze.isWall(step)
            && !step.equals(node.dingo)
            && (node.steps > 0 || !step.equals(dingoTile))) {
          Node next = after(node, way);
          if (to(step).from(next.dingo) >= clearance) {
            open.add(next);
          }
        }
      }
    }
    return Optional.empty();
  }

  private Node after(Node node, Direction way) {
    Cell wombat = node.wombat.step(way);
    Cell dingo = node.dingo;
    int shortBy = node.shortBy - TICKS_PER_TILE * maze.land().speed();
    if (shortBy < 0) {
      shortBy += Spot.TILE;
      Distances toWombat = to(wombat);
      for (Direction chase : Direction.ALL) {
        Cell nearer = node.dingo.step(chase);
        dingo = toWombat.from(nearer) < toWombat.from(dingo) ? nearer : dingo;
      }
    }
    return new Node(node.steps == 0 ? way : node.first, node.steps + 1, wombat, dingo, shortBy);
  }

  private Distances to(Cell tile) {
    return distances.computeIfAbsent(tile, maze::distancesTo);
  }
}

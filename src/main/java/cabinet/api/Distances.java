package cabinet.api;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.List;
import java.util.Queue;
import java.util.function.Predicate;

/** How many steps each cell of a grid is from the nearest of some targets, going round walls. */
public final class Distances {
  public static final int UNREACHABLE = Integer.MAX_VALUE;

  private final Size size;
  private final int[] steps;
  private int reached;

  /** Searches outwards from the targets, through the cells that are open. */
  public Distances(Size size, List<Cell> targets, Predicate<Cell> open) {
    this.size = size;
    steps = new int[size.area()];
    Arrays.fill(steps, UNREACHABLE);
    Queue<Cell> frontier = new ArrayDeque<>(targets);
    targets.forEach(target -> steps[size.indexOf(target)] = 0);
    for (Cell cell = frontier.poll(); cell != null; cell = frontier.poll()) {
      reached++;
      for (Direction direction : Direction.ALL) {
        Cell next = cell.step(direction);
        if (size.contains(next) && from(next) == UNREACHABLE && open.test(next)) {
          steps[size.indexOf(next)] = from(cell) + 1;
          frontier.add(next);
        }
      }
    }
  }

  public int from(Cell cell) {
    return size.contains(cell) ? steps[size.indexOf(cell)] : UNREACHABLE;
  }

  /** How many cells have a way to a target, the targets included. */
  public int reached() {
    return reached;
  }
}

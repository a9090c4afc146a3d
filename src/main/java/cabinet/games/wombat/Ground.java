package cabinet.games.wombat;

import cabinet.api.Cell;
import java.util.LinkedHashSet;
import java.util.Set;

/** A maze as it is now: what stands in the way of feet and of eyes. */
public final class Ground {
  /** A line of sight is tested at points this close together. */
  private static final int SIGHT_STEP = Spot.TILE / 8;

  public final Maze maze;
  public final Set<Cell> rocks;

  Ground(Maze maze) {
    this.maze = maze;
    rocks = new LinkedHashSet<>(maze.all(Maze.ROCK));
  }

  public boolean isRock(Cell tile) {
    return maze.at(tile) == Maze.ROCK && rocks.contains(tile);
  }

  boolean isSolid(Cell tile) {
    return maze.isWall(tile) || isRock(tile);
  }

  /** Whether no wall or rock lies between two points. The tiles that they are in do not count. */
  boolean isClear(Spot from, Spot to) {
    int points = from.walkTo(to) / SIGHT_STEP + 1;
    Cell goal = to.tile();
    Cell last = from.tile();
    for (int i = 1; i <= points; i++) {
      Cell tile =
          new Spot(
                  from.x() + (to.x() - from.x()) * i / points,
                  from.y() + (to.y() - from.y()) * i / points)
              .tile();
      if (!tile.equals(last) && ((isSolid(tile) && !tile.equals(goal)) || isPinched(last, tile))) {
        return false;
      }
      last = tile;
    }
    return true;
  }

  /** Two solid tiles that touch at a corner leave no crack to look through. */
  private boolean isPinched(Cell from, Cell to) {
    return from.distanceTo(to) == 2
        && isSolid(new Cell(from.row(), to.column()))
        && isSolid(new Cell(to.row(), from.column()));
  }
}

package cabinet.games.ghosts;

import cabinet.api.Cell;
import cabinet.api.Direction;

/** Something that walks a maze a dot at a time, by the dot at its middle. */
final class Walker {
  /** The dots from one crossing to the next. */
  static final int SPAN = 4;

  Cell dot;
  Direction heading;

  Walker(Cell tile, Direction heading) {
    dot = new Cell(2 * tile.row(), 2 * tile.column());
    this.heading = heading;
  }

  boolean isAtCrossing() {
    return dot.row() % SPAN == 2 && dot.column() % SPAN == 2;
  }

  /** The tile of the nearest crossing. */
  Cell crossing(Maze maze) {
    return new Cell(
        dot.row() / SPAN * 2 + 1, Math.min(dot.column() / SPAN * 2 + 1, maze.size().columns() - 2));
  }

  /** Between crossings there is only forward and back. */
  boolean canGo(Direction way, Maze maze) {
    return isAtCrossing()
        ? maze.isOpen(crossing(maze).step(way))
        : way == heading || way == heading.reverse();
  }

  void step(Maze maze) {
    Cell next = dot.step(heading);
    dot = new Cell(next.row(), Math.floorMod(next.column(), 2 * (maze.size().columns() - 1)));
  }
}

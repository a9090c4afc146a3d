package cabinet.games.snake;

import cabinet.api.Cell;
import cabinet.kit.Tiles;

/** The walls of a garden. Each layout is mirrored both ways, so it is given as one quarter. */
enum SnakeArena {
  OPEN,
  PILLARS,
  HEDGES,
  ROOMS;

  /** Whether a cell is a wall. Everything beyond the garden's edge is one. */
  boolean isWall(Cell cell) {
    if (!Tiles.SIZE.contains(cell)) {
      return true;
    }
    int row = Math.min(cell.row(), Tiles.SIZE.rows() - 1 - cell.row());
    int column = Math.min(cell.column(), Tiles.SIZE.columns() - 1 - cell.column());
    return switch (this) {
      case OPEN -> false;
      case PILLARS -> row / 2 == 2 && column % 6 >= 4;
      case HEDGES -> (row == 3 && column >= 4 && column <= 15) || (row == 7 && column >= 10);
      case ROOMS ->
          (column == 12 && row != 2 && row != 3 && row <= 6)
              || (row == 6 && column <= 12 && column / 2 != 2);
    };
  }
}

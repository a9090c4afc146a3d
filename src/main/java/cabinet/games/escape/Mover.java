package cabinet.games.escape;

import cabinet.api.Cell;
import cabinet.api.Dice;
import cabinet.api.Direction;

/** Something that moves a cell each round: the player, a ship or a hunter. */
final class Mover {
  Cell cell;
  Direction heading;

  Mover(Cell cell, Direction heading) {
    this.cell = cell;
    this.heading = heading;
  }

  /** Steps ahead; or, off a wall, one cell back; or, between two walls, nowhere. */
  void step(Board board) {
    Cell ahead = cell.step(heading);
    if (!board.isWall(ahead)) {
      cell = ahead;
    } else if (!board.isWall(cell.step(heading.reverse()))) {
      heading = heading.reverse();
      cell = cell.step(heading);
    }
  }

  /** A ship's turn: one time in ten, left or right. */
  void drift(Dice dice) {
    if (dice.oneIn(10)) {
      heading = dice.oneIn(2) ? heading.left() : heading.right();
    }
  }

  /** A hunter's turn: one time in two, towards the prey along either axis. */
  void hunt(Cell prey, Dice dice) {
    if (dice.oneIn(2)) {
      heading = aim(cell, prey, dice.oneIn(2));
    }
  }

  /** Walls are ignored, and a tie goes south or east. */
  static Direction aim(Cell from, Cell prey, boolean vertically) {
    if (vertically) {
      return prey.row() < from.row() ? Direction.NORTH : Direction.SOUTH;
    }
    return prey.column() < from.column() ? Direction.WEST : Direction.EAST;
  }
}

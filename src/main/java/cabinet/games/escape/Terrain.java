package cabinet.games.escape;

import cabinet.api.Cell;
import cabinet.api.Dice;
import cabinet.api.Direction;
import cabinet.api.Size;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * The kinds of board that can be generated. Each digs floor out of solid rock, never at the edge.
 */
enum Terrain {
  /** Halls, split again and again by walls with doors in them. */
  ROOMS,

  /** Wide passages, with enough loops to get round an enemy. */
  MAZE,

  /** Random rock, worn smooth. */
  CAVES;

  /** Which cells are floor, by row and column. The harder, the tighter. */
  boolean[][] dig(Size size, int difficulty, Dice dice) {
    boolean[][] floor = new boolean[size.rows()][size.columns()];
    Cell first = new Cell(1, 1);
    Cell last = new Cell(size.rows() - 2, size.columns() - 2);
    switch (this) {
      case ROOMS -> {
        fill(floor, first, last, true);
        split(floor, first, last, difficulty, dice);
      }
      case MAZE -> maze(floor, difficulty, dice);
      case CAVES -> caves(floor, difficulty, dice);
    }
    return floor;
  }

  static void fill(boolean[][] floor, Cell from, Cell to, boolean open) {
    for (int row = Math.min(from.row(), to.row()); row <= Math.max(from.row(), to.row()); row++) {
      Arrays.fill(
          floor[row],
          Math.min(from.column(), to.column()),
          Math.max(from.column(), to.column()) + 1,
          open);
    }
  }

  private static void split(boolean[][] floor, Cell first, Cell last, int difficulty, Dice dice) {
    int height = last.row() - first.row() + 1;
    int width = last.column() - first.column() + 1;
    if (width >= 32 - 3 * difficulty && (width >= 2 * height || height < 9)) {
      int column = first.column() + dice.between(width / 3, 2 * width / 3);
      fill(floor, new Cell(first.row(), column), new Cell(last.row(), column), false);
      split(floor, first, new Cell(last.row(), column - 1), difficulty, dice);
      split(floor, new Cell(first.row(), column + 1), last, difficulty, dice);
      for (int doors = 1 + height / 10; doors > 0; doors--) {
        int row = dice.between(first.row(), last.row() - 1);
        fill(floor, new Cell(row, column), new Cell(row + 1, column), true);
      }
    } else if (height >= 9) {
      int row = first.row() + dice.between(height / 3, 2 * height / 3 - 1);
      fill(floor, new Cell(row, first.column()), new Cell(row, last.column()), false);
      split(floor, first, new Cell(row - 1, last.column()), difficulty, dice);
      split(floor, new Cell(row + 1, first.column()), last, difficulty, dice);
      int column = dice.between(first.column(), last.column() - 3);
      fill(floor, new Cell(row, column), new Cell(row, column + 3), true);
    }
  }

  private static void maze(boolean[][] floor, int difficulty, Dice dice) {
    int pitch = difficulty <= 2 ? 5 : 4;
    Size rooms =
        new Size(
            Math.max(1, (floor.length - 1) / pitch),
            Math.max(1, (floor[0].length - 1) / (2 * pitch)));
    Function<Cell, Cell> corner =
        room ->
            new Cell(
                1 + room.row() * (floor.length - 1) / rooms.rows(),
                1 + room.column() * (floor[0].length - 1) / rooms.columns());
    BiConsumer<Cell, Cell> join =
        (one, other) -> {
          Cell beyond =
              corner.apply(
                  new Cell(
                      Math.max(one.row(), other.row()) + 1,
                      Math.max(one.column(), other.column()) + 1));
          fill(
              floor,
              corner.apply(
                  new Cell(
                      Math.min(one.row(), other.row()), Math.min(one.column(), other.column()))),
              new Cell(beyond.row() - 2, beyond.column() - 2),
              true);
        };
    boolean[] reached = new boolean[rooms.area()];
    Deque<Cell> path = new ArrayDeque<>(List.of(new Cell(0, 0)));
    join.accept(path.element(), path.element());
    while (!path.isEmpty()) {
      Cell room = path.element();
      reached[rooms.indexOf(room)] = true;
      List<Cell> near = Direction.ALL.stream().map(room::step).filter(rooms::contains).toList();
      List<Cell> fresh = near.stream().filter(next -> !reached[rooms.indexOf(next)]).toList();
      if (!fresh.isEmpty()) {
        path.push(dice.pick(fresh));
        join.accept(room, path.element());
      } else if (!near.isEmpty() && dice.oneIn(1 + difficulty)) {
        join.accept(path.pop(), dice.pick(near));
      } else {
        path.pop();
      }
    }
  }

  /** The rock is laid in pairs of columns, so that caves come out round on the screen. */
  private static void caves(boolean[][] floor, int difficulty, Dice dice) {
    Size grain = new Size(floor.length - 2, (floor[0].length - 1) / 2);
    boolean[] open = new boolean[grain.area()];
    for (int i = 0; i < open.length; i++) {
      open[i] = dice.below(100) >= 34 + difficulty;
    }
    for (int pass = 0; pass < 2; pass++) {
      boolean[] rough = open.clone();
      grain
          .cells()
          .forEach(cell ->
              open[grain.indexOf(cell)] =
                  5
                      <= IntStream.range(0, 9)
                          .mapToObj(
                              i -> new Cell(cell.row() + i / 3 - 1, cell.column() + i % 3 - 1))
                          .filter(near -> grain.contains(near) && rough[grain.indexOf(near)])
                          .count());
    }
    for (int row = 1; row < floor.length - 1; row++) {
      for (int column = 1; column < floor[0].length - 1; column++) {
        floor[row][column] = open[grain.indexOf(new Cell(row - 1, (column - 1) / 2))];
      }
    }
  }
}

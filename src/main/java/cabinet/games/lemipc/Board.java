package cabinet.games.lemipc;

import cabinet.api.Cell;
import cabinet.api.Direction;

/**
 * Which team stands where, and the rule that kills. A square is an index into one array. A rim of
 * wall surrounds the board, so that no look at a neighbour needs a check of bounds.
 */
final class Board {
  static final int NEIGHBOURS = 8;

  /** So many of the neighbours, the first ones, are a step away. */
  static final int STEPS = 4;

  /** In a set of {@link #casualties}, the bit of the piece that moved. */
  static final int MOVER = 1 << NEIGHBOURS;

  private static final int EMPTY = 0;
  private static final int WALL = -1;
  private static final int[] ROWS = {-1, 0, 1, 0, -1, -1, 1, 1};
  private static final int[] COLUMNS = {0, 1, 0, -1, -1, 1, 1, -1};

  private final int side;
  private final byte[] squares;

  Board(int side) {
    this(side, new byte[(side + 2) * (side + 2)]);
    int width = side + 2;
    for (int i = 0; i < width; i++) {
      squares[i] = WALL;
      squares[squares.length - 1 - i] = WALL;
      squares[i * width] = WALL;
      squares[i * width + width - 1] = WALL;
    }
  }

  private Board(int side, byte[] squares) {
    this.side = side;
    this.squares = squares;
  }

  Board copy() {
    return new Board(side, squares.clone());
  }

  int side() {
    return side;
  }

  int square(Cell cell) {
    return (cell.row() + 1) * (side + 2) + cell.column() + 1;
  }

  Cell cell(int square) {
    return new Cell(square / (side + 2) - 1, square % (side + 2) - 1);
  }

  /** One of the eight squares around. */
  int neighbour(int square, int which) {
    return square + ROWS[which] * (side + 2) + COLUMNS[which];
  }

  int step(int square, Direction way) {
    return square + way.rows() * (side + 2) + way.columns();
  }

  boolean isEmpty(int square) {
    return squares[square] == EMPTY;
  }

  /** The team on a square, or 0 if there is none. */
  int team(int square) {
    return Math.max(squares[square], EMPTY);
  }

  void put(int square, int team) {
    squares[square] = (byte) team;
  }

  void clear(int square) {
    squares[square] = EMPTY;
  }

  void slide(int from, int to) {
    squares[to] = squares[from];
    squares[from] = EMPTY;
  }

  /** A team, other than the given one, with two pieces around the square, or 0 if none has. */
  int pincer(int square, int friend, int ignoredNeighbours) {
    int seen = 0;
    for (int i = 0; i < NEIGHBOURS; i++) {
      int team = squares[neighbour(square, i)];
      if (team > EMPTY && team != friend && (ignoredNeighbours & 1 << i) == 0) {
        if ((seen & 1 << team) != 0) {
          return team;
        }
        seen |= 1 << team;
      }
    }
    return EMPTY;
  }

  /**
   * Who dies now that a piece has arrived on the square: a bit for each neighbour, and {@link
   * #MOVER}. The neighbours fall first, so they no longer threaten the mover.
   */
  int casualties(int square) {
    int mover = squares[square];
    int fallen = 0;
    int spared = 0;
    for (int i = 0; i < NEIGHBOURS; i++) {
      int next = neighbour(square, i);
      int team = squares[next];
      if (team > EMPTY && team != mover) {
        if (pincer(next, team, 0) != EMPTY) {
          fallen |= 1 << i;
        } else {
          spared++;
        }
      }
    }
    return spared >= 2 && pincer(square, mover, fallen) != EMPTY ? fallen | MOVER : fallen;
  }
}

package cabinet.games.lemipc;

import cabinet.api.Cell;
import cabinet.api.Dice;
import cabinet.api.Direction;
import cabinet.api.Size;
import cabinet.api.Text;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;

/**
 * The rules of lem-ipc, for the console, tournaments and real processes alike. Pieces are numbered
 * from 0 and teams from 1. A battle holds no dice, so no strategy can peek at the lottery.
 */
public final class Battle {
  public static final int MOST_TEAMS = 7;
  public static final int MOST_PIECES = 64;

  /** In place of a piece's number. */
  public static final int NOBODY = -1;

  private static final int SMALLEST_SIDE = 8;
  private static final int CELLS_PER_PIECE = 6;
  private static final int QUIET_MOVES_PER_SIDE = 50;
  private static final int STANDING = -1;

  private final Board board;
  private final int[] teams;

  /** Where each piece stands, or where it fell. */
  private final int[] squares;

  private final int[] fellAt;
  private final int[] killers;
  private final int[] targets = new int[MOST_TEAMS + 1];
  private int moves;
  private int lastKill;
  private int mover = NOBODY;
  private int movedFrom;

  private Battle(int side, int pieces) {
    board = new Board(side);
    teams = new int[pieces];
    squares = new int[pieces];
    fellAt = new int[pieces];
    killers = new int[pieces];
  }

  /** A battle with a piece of each given team on each given cell. */
  public static Battle of(int side, int[] teams, List<Cell> cells) {
    Battle battle = new Battle(side, teams.length);
    Arrays.fill(battle.fellAt, STANDING);
    Arrays.fill(battle.targets, NOBODY);
    for (int piece = 0; piece < teams.length; piece++) {
      battle.teams[piece] = teams[piece];
      battle.squares[piece] = battle.board.square(cells.get(piece));
      battle.board.put(battle.squares[piece], teams[piece]);
    }
    return battle;
  }

  /** Scatters a piece of each given team over a board that suits their number. No two touch. */
  public static Battle deploy(int[] teams, Dice dice) {
    int side = SMALLEST_SIDE;
    while (side * side < CELLS_PER_PIECE * teams.length) {
      side++;
    }
    List<Cell> cells = new ArrayList<>();
    List<Cell> free = new ArrayList<>();
    while (cells.size() < teams.length) {
      if (free.isEmpty()) {
        cells.clear();
        free.addAll(new Size(side, side).cells().toList());
      }
      Cell cell = dice.pick(free);
      cells.add(cell);
      free.removeIf(other -> gap(cell, other) == 0);
    }
    return of(side, teams, cells);
  }

  /** How many steps take a piece on one cell to a cell that touches the other. */
  static int gap(Cell one, Cell other) {
    return Math.max(0, Math.abs(one.row() - other.row()) - 1)
        + Math.max(0, Math.abs(one.column() - other.column()) - 1);
  }

  /** A cell as on a chessboard, but counted from the top: a1 is the top left corner. */
  public static String name(Cell cell) {
    return String.valueOf((char) ('a' + cell.column())) + (cell.row() + 1);
  }

  public int side() {
    return board.side();
  }

  /** How many pieces began, the fallen included. */
  public int pieces() {
    return teams.length;
  }

  public int team(int piece) {
    return teams[piece];
  }

  /** Where a piece stands, or where it fell. */
  public Cell cell(int piece) {
    return board.cell(squares[piece]);
  }

  public boolean stands(int piece) {
    return fellAt[piece] == STANDING;
  }

  /** How many moves had been made when a piece fell. */
  public int fellAt(int piece) {
    return fellAt[piece];
  }

  /** The team that killed a piece; 0 if it stands, or left by itself. */
  public int killer(int piece) {
    return killers[piece];
  }

  /** Whether the latest move killed this piece. */
  public boolean justKilled(int piece) {
    return killers[piece] != 0 && fellAt[piece] == moves;
  }

  public int heads(int team) {
    int heads = 0;
    for (int piece = 0; piece < teams.length; piece++) {
      heads += teams[piece] == team && stands(piece) ? 1 : 0;
    }
    return heads;
  }

  public int moves() {
    return moves;
  }

  /** The piece that moved last, or {@link #NOBODY} before the first move. */
  public int mover() {
    return mover;
  }

  public Cell movedFrom() {
    return board.cell(movedFrom);
  }

  /** Whether the number, which may be any at all, is that of a standing enemy of the team. */
  public boolean isEnemy(int piece, int team) {
    return piece >= 0 && piece < teams.length && stands(piece) && teams[piece] != team;
  }

  /** The piece that a team hunts, or {@link #NOBODY}. */
  public int target(int team) {
    return isEnemy(targets[team], team) ? targets[team] : NOBODY;
  }

  /** The teams that hunt a piece, and still have the two pieces that a kill takes. */
  List<Integer> huntersOf(int piece) {
    List<Integer> hunters = new ArrayList<>();
    for (int team = 1; team <= MOST_TEAMS; team++) {
      if (target(team) == piece && heads(team) > 1) {
        hunters.add(team);
      }
    }
    return hunters;
  }

  public void aim(int team, int target) {
    targets[team] = target;
  }

  public boolean canStep(int piece, Direction way) {
    return stands(piece) && board.isEmpty(board.step(squares[piece], way));
  }

  public List<Direction> steps(int piece) {
    List<Direction> steps = new ArrayList<>(Direction.ALL);
    steps.removeIf(way -> !canStep(piece, way));
    return steps;
  }

  /** Draws the next mover, evenly among the pieces that are ready and have a step to take. */
  public int lottery(Dice dice, IntPredicate ready) {
    int[] tickets = new int[teams.length];
    int sold = 0;
    for (int piece = 0; piece < teams.length; piece++) {
      if (canMove(piece) && ready.test(piece)) {
        tickets[sold++] = piece;
      }
    }
    return sold == 0 ? NOBODY : tickets[dice.below(sold)];
  }

  /** Makes a move and settles its kills: first its victims, then the mover itself. */
  public void move(int piece, Direction way) {
    if (!canStep(piece, way)) {
      throw new IllegalArgumentException("piece " + piece + " cannot step " + way);
    }
    mover = piece;
    movedFrom = squares[piece];
    int square = board.step(movedFrom, way);
    squares[piece] = square;
    board.slide(movedFrom, square);
    moves++;
    int casualties = board.casualties(square);
    for (int i = 0; i < Board.NEIGHBOURS; i++) {
      if ((casualties & 1 << i) != 0) {
        kill(pieceOn(board.neighbour(square, i)), teams[piece]);
      }
    }
    if ((casualties & Board.MOVER) != 0) {
      kill(piece, board.pincer(square, teams[piece], 0));
    }
  }

  /** Takes a standing piece off the board. */
  public void withdraw(int piece) {
    fellAt[piece] = moves;
    board.clear(squares[piece]);
  }

  /** How many more moves without a kill make a draw. */
  public int patience() {
    return QUIET_MOVES_PER_SIDE * side() - (moves - lastKill);
  }

  public boolean isOver() {
    return winner() != 0 || !hasPair() || patience() <= 0;
  }

  /** The last team standing, or 0 if there are several or none. */
  public int winner() {
    int winner = 0;
    for (int piece = 0; piece < teams.length; piece++) {
      if (stands(piece) && teams[piece] != winner) {
        if (winner != 0) {
          return 0;
        }
        winner = teams[piece];
      }
    }
    return winner;
  }

  /** How a battle that is over ended, as a sentence. */
  public String verdict() {
    String after = " after " + Text.count(moves, "move");
    if (winner() != 0) {
      return "Team " + winner() + " wins" + after + ".";
    }
    return hasPair()
        ? "A draw" + after + ": no kill in the last " + Text.number(moves - lastKill) + "."
        : "A draw" + after + ": no team can kill any more.";
  }

  /** The board as text: a digit for each piece and a dot for each empty cell. */
  public List<String> rows() {
    List<String> rows = new ArrayList<>();
    for (int row = 0; row < side(); row++) {
      List<String> line = new ArrayList<>();
      for (int column = 0; column < side(); column++) {
        int team = board.team(board.square(new Cell(row, column)));
        line.add(team == 0 ? "." : Integer.toString(team));
      }
      rows.add(String.join(" ", line));
    }
    return rows;
  }

  /** Writes the whole battle as plain numbers, fit for memory that processes share. */
  public void pack(IntBuffer out) {
    out.put(new int[] {side(), pieces(), moves, lastKill, mover, movedFrom});
    out.put(targets).put(teams).put(squares).put(fellAt).put(killers);
  }

  public static Battle unpack(IntBuffer in) {
    Battle battle = new Battle(in.get(), in.get());
    battle.moves = in.get();
    battle.lastKill = in.get();
    battle.mover = in.get();
    battle.movedFrom = in.get();
    in.get(battle.targets).get(battle.teams).get(battle.squares);
    in.get(battle.fellAt).get(battle.killers);
    for (int piece = 0; piece < battle.pieces(); piece++) {
      if (battle.stands(piece)) {
        battle.board.put(battle.squares[piece], battle.teams[piece]);
      }
    }
    return battle;
  }

  /** A board to try moves on. */
  Board boardCopy() {
    return board.copy();
  }

  private boolean canMove(int piece) {
    return canStep(piece, Direction.NORTH)
        || canStep(piece, Direction.EAST)
        || canStep(piece, Direction.SOUTH)
        || canStep(piece, Direction.WEST);
  }

  private boolean hasPair() {
    int seen = 0;
    for (int piece = 0; piece < teams.length; piece++) {
      if (stands(piece)) {
        if ((seen & 1 << teams[piece]) != 0) {
          return true;
        }
        seen |= 1 << teams[piece];
      }
    }
    return false;
  }

  private void kill(int piece, int killer) {
    withdraw(piece);
    killers[piece] = killer;
    lastKill = moves;
  }

  private int pieceOn(int square) {
    int piece = 0;
    while (squares[piece] != square || !stands(piece)) {
      piece++;
    }
    return piece;
  }
}

package cabinet.games.lemipc;

import cabinet.api.Cell;
import cabinet.api.Direction;
import java.util.Comparator;
import java.util.stream.IntStream;

/**
 * Looks a few moves past one piece's step (expectimax). Each later move is averaged over the pieces
 * that the lottery might draw; and each of them takes the step that is best for its side.
 */
final class Lookahead {
  private static final int DEPTH = 2;

  /** A loss counts for two kills, since a smaller team also gets fewer turns. */
  private static final double LOSS = 2;

  /** What a kill is worth for each move that it lies ahead. */
  private static final double DISCOUNT = 0.8;

  /** Only the pieces nearest to the mover are moved in thought, so a crowd costs no more. */
  private static final int MOST_PIECES = 10;

  private static final int GONE = -1;
  private static final double BLOCKED = Double.NEGATIVE_INFINITY;

  private final Board board;
  private final int team;

  /** The squares of the pieces in view. The mover's is first. */
  private final int[] squares;

  Lookahead(Battle battle, int piece) {
    board = battle.boardCopy();
    team = battle.team(piece);
    Cell here = battle.cell(piece);
    squares =
        IntStream.range(0, battle.pieces())
            .filter(battle::stands)
            .mapToObj(battle::cell)
            .sorted(Comparator.comparingInt(here::distanceTo))
            .limit(MOST_PIECES)
            .mapToInt(board::square)
            .toArray();
  }

  /** The kills, less the losses, that the mover's team can expect from this step. */
  double gain(Direction way) {
    return tryStep(board, squares, 0, board.step(squares[0], way), DEPTH);
  }

  private double tryStep(Board now, int[] places, int piece, int to, int depth) {
    int from = places[piece];
    now.slide(from, to);
    places[piece] = to;
    int casualties = now.casualties(to);
    double gain =
        casualties == 0
            ? expect(now, places, depth)
            : settleKills(now.copy(), places.clone(), to, casualties, depth);
    places[piece] = from;
    now.slide(to, from);
    return gain;
  }

  private double settleKills(Board now, int[] places, int arrival, int casualties, int depth) {
    double gain = 0;
    for (int i = 0; i <= Board.NEIGHBOURS; i++) {
      if ((casualties & 1 << i) != 0) {
        int square = i == Board.NEIGHBOURS ? arrival : now.neighbour(arrival, i);
        gain += now.team(square) == team ? -LOSS : 1;
        now.clear(square);
      }
    }
    for (int piece = 0; piece < places.length; piece++) {
      if (places[piece] != GONE && now.isEmpty(places[piece])) {
        places[piece] = GONE;
      }
    }
    return gain + expect(now, places, depth);
  }

  private double expect(Board now, int[] places, int depth) {
    if (depth == 0) {
      return 0;
    }
    double total = 0;
    int movers = 0;
    for (int piece = 0; piece < places.length; piece++) {
      if (places[piece] == GONE) {
        continue;
      }
      int side = now.team(places[piece]) == team ? 1 : -1;
      double best = BLOCKED;
      for (int way = 0; way < Board.STEPS; way++) {
        int to = now.neighbour(places[piece], way);
        if (now.isEmpty(to)) {
          best = Math.max(best, side * tryStep(now, places, piece, to, depth - 1));
        }
      }
      if (best > BLOCKED) {
        movers++;
        total += side * best;
      }
    }
    return movers == 0 ? 0 : DISCOUNT * total / movers;
  }
}

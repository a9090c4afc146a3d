package cabinet.games.escape;

import cabinet.api.Cell;
import cabinet.api.Direction;
import cabinet.api.Size;
import org.jspecify.annotations.Nullable;

/**
 * Where the nearby enemies are likely to be in the next few rounds, from their odds alone. It
 * covers the square of spots that the player could reach in that time.
 */
final class Forecast {
  static final int ROUNDS = 5;

  private static final int SIDE = 2 * ROUNDS + 1;
  static final int AREA = SIDE * SIDE;
  static final int MIDDLE = AREA / 2;

  /** Paths less likely than this are not followed. */
  private static final double NEGLIGIBLE = 0.01;

  /** Arrays are wiped by copying these, because the quick compiler leaves a fill as a loop. */
  private static final double[] NOBODY = new double[4 * (ROUNDS + 1) * AREA];

  /** By round and spot: how many enemies are expected there, and how many came by each heading. */
  private final double[] visits = new double[(ROUNDS + 1) * AREA];

  private final double[] arrivals = new double[NOBODY.length];

  private final Board board;
  private final Size size;

  /** By cell and heading: where a step leads, once it has been asked for. */
  private final @Nullable Mover[] steps;

  private boolean anyNear;

  Forecast(Board board) {
    this.board = board;
    size = board.size();
    steps = new Mover[4 * size.area()];
  }

  /** The spot so far from the player. */
  static int spot(int down, int across) {
    return MIDDLE + down * SIDE + across;
  }

  static int beyond(int spot, @Nullable Direction way) {
    return way == null ? spot : spot + way.rows() * SIDE + way.columns();
  }

  /** Forecasts afresh, and says whether any enemy could come near. */
  boolean make(Chase chase) {
    if (anyNear) {
      System.arraycopy(NOBODY, 0, visits, 0, visits.length);
      System.arraycopy(NOBODY, 0, arrivals, 0, arrivals.length);
    }
    anyNear = false;
    for (Mover ship : chase.ships) {
      follow(chase.player.cell, ship, false, 1, 1);
    }
    for (Mover hunter : chase.hunters) {
      follow(chase.player.cell, hunter, true, 1, 1);
    }
    return anyNear;
  }

  /** How many enemies a step, or a stand, in the given round can expect to meet or to swap with. */
  double risk(int from, @Nullable Direction way, int round) {
    return visits[round * AREA + beyond(from, way)]
        + (way == null ? 0 : arrivals[arrival(round, from, way.reverse())]);
  }

  private void follow(Cell prey, Mover enemy, boolean hunting, int round, double chance) {
    if (enemy.cell.distanceTo(prey) > 2 * ROUNDS - round + 1) {
      return;
    }
    anyNear = true;
    double turning = hunting ? 0.5 : 0.1;
    for (int turn = 0; turn < 3; turn++) {
      Direction heading =
          turn == 0
              ? enemy.heading
              : hunting
                  ? Mover.aim(enemy.cell, prey, turn == 1)
                  : turn == 1 ? enemy.heading.left() : enemy.heading.right();
      double share = chance * (turn == 0 ? 1 - turning : turning / 2);
      Mover moved = stepped(enemy.cell, heading);
      if (moved.cell.distanceTo(prey) <= ROUNDS) {
        int spot = spot(moved.cell.row() - prey.row(), moved.cell.column() - prey.column());
        visits[round * AREA + spot] += share;
        arrivals[arrival(round, spot, moved.heading)] += share;
      }
      if (round < ROUNDS && share >= NEGLIGIBLE) {
        follow(prey, moved, hunting, round + 1, share);
      }
    }
  }

  private Mover stepped(Cell from, Direction heading) {
    int index = 4 * size.indexOf(from) + quarter(heading);
    Mover moved = steps[index];
    if (moved == null) {
      moved = new Mover(from, heading);
      moved.step(board);
      steps[index] = moved;
    }
    return moved;
  }

  private static int arrival(int round, int spot, Direction heading) {
    return 4 * (round * AREA + spot) + quarter(heading);
  }

  /** A number from 0 to 3 for each heading. */
  private static int quarter(Direction heading) {
    return heading.rows() == 0 ? 1 + heading.columns() : 2 + heading.rows();
  }
}

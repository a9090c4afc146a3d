package cabinet.ipc;

import cabinet.testing.Programs;

/**
 * Opens the lobby of a game in which nobody dies, which no command can do. It gives up its seat as
 * the game begins, and from then on only reads the segment.
 */
public final class Truce implements AutoCloseable {
  private final Seat seat;

  public Truce(Arena arena, int paceMillis) {
    seat = Seat.take(arena, 1, new Terms(3600, paceMillis, /* truce= */ true));
  }

  /** Starts the game once the viewer and so many players are in. */
  public void begin(int players) {
    Programs.await(
        "everybody",
        () -> seat.premises().semaphores().present().cardinality(),
        present -> present == players + 2);
    seat.change(ledger -> {
      ledger.entrants.remove(ledger.pieceOf(seat.number()));
      ledger.due = System.nanoTime();
      return true;
    });
    seat.leave();
  }

  public int moves() {
    return seat.read().battle().moves();
  }

  @Override
  public void close() {
    seat.close();
  }
}

package cabinet.tools.lemipc;

import cabinet.testing.Programs;

/**
 * Opens the lobby of a game in which nobody dies, which no command can do. It gives up its seat as
 * the game begins, and from then on only reads the segment.
 */
public final class Truce implements AutoCloseable {
  private final Participant seat;

  public Truce(Arena arena, int paceMillis) {
    seat = Participant.take(arena, 1, new MatchSettings(3600, paceMillis, /* truce= */ true));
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

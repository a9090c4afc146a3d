package cabinet.ipc;

import cabinet.games.lemipc.Strategy;
import cabinet.testing.Programs;
import java.io.IOException;
import java.io.UncheckedIOException;

/** A player that halts in mid-move, lock in hand, until a byte arrives on its standard input. */
final class Dawdler {
  private Dawdler() {}

  static ProcessBuilder in(Arena arena) {
    return new ProcessBuilder(
        ProcessHandle.current().info().command().orElseThrow(),
        "--enable-native-access=ALL-UNNAMED",
        "-XX:TieredStopAtLevel=1",
        "-cp",
        System.getProperty("java.class.path"),
        Dawdler.class.getName(),
        arena.name());
  }

  static void main(String[] arguments) {
    try (Seat seat = Seat.take(Arena.named(arguments[0]), 3, new Terms(0, 0, false))) {
      Ledger mine = Programs.await("a turn", seat::read, l -> l.turn == l.pieceOf(seat.number()));
      boolean committed = seat.change(ledger -> halfAMove(seat, ledger, mine.turn)).isPresent();
      System.out.println(committed ? "committed" : "overtaken");
    }
  }

  private static boolean halfAMove(Seat seat, Ledger ledger, int piece) {
    Strategy.CLASSIC.play(ledger.battle(), piece, seat.premises().mailbox().take(3), seat.dice());
    seat.premises().segment().draft(seat.number(), ledger);
    System.out.println("holding the lock");
    try {
      return System.in.read() >= 0;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}

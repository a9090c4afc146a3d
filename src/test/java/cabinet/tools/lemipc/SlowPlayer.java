package cabinet.tools.lemipc;

import cabinet.testing.Programs;
import java.io.IOException;
import java.io.UncheckedIOException;

/** A player that halts in mid-move, lock in hand, until a byte arrives on its standard input. */
final class SlowPlayer {
  private SlowPlayer() {}

  static ProcessBuilder in(Arena arena) {
    return new ProcessBuilder(
        ProcessHandle.current().info().command().orElseThrow(),
        "--enable-native-access=ALL-UNNAMED",
        "-XX:TieredStopAtLevel=1",
        "-cp",
        System.getProperty("java.class.path"),
        SlowPlayer.class.getName(),
        arena.name());
  }

  static void main(String[] arguments) {
    try (Participant seat =
        Participant.take(Arena.named(arguments[0]), 3, new MatchSettings(0, 0, false))) {
      int piece =
          Programs.await("the start", seat::read, SharedState::hasBegun).pieceOf(seat.number());
      boolean committed = seat.change(ledger -> halfAMove(seat, ledger, piece)).isPresent();
      System.out.println(committed ? "committed" : "overtaken");
    }
  }

  private static boolean halfAMove(Participant seat, SharedState ledger, int piece) {
    ledger.battle().steps(piece).stream()
        .findFirst()
        .ifPresent(way -> ledger.battle().move(piece, way));
    seat.premises().segment().draft(seat.number(), ledger);
    System.out.println("holding the lock");
    try {
      return System.in.read() >= 0;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}

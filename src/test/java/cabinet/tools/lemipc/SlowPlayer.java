package cabinet.tools.lemipc;

import cabinet.testing.Programs;
import java.io.IOException;
import java.io.UncheckedIOException;

/** A player that halts in mid-move, lock in hand, until a byte arrives on its standard input. */
final class SlowPlayer {
  private SlowPlayer() {}

  static ProcessBuilder in(IpcArena arena) {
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
    try (Participant participant =
        Participant.join(IpcArena.named(arguments[0]), 3, new MatchSettings(0, 0))) {
      int piece =
          Programs.await("the start", participant::read, SharedState::hasBegun)
              .pieceOf(participant.slot());
      boolean committed =
          participant.change(state -> halfAMove(participant, state, piece)).isPresent();
      System.out.println(committed ? "committed" : "overtaken");
    }
  }

  private static boolean halfAMove(Participant participant, SharedState state, int piece) {
    state.battle().steps(piece).stream()
        .findFirst()
        .ifPresent(way -> state.battle().move(piece, way));
    participant.objects().segment().draft(participant.slot(), state);
    System.out.println("holding the lock");
    try {
      return System.in.read() >= 0;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}

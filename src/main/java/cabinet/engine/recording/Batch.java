package cabinet.engine.recording;

import cabinet.api.Seated;
import cabinet.engine.Machine;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * A stretch of a run that a page has played: for its own journal, and for the host to follow.
 *
 * @param moves those from the first tick up to, but not including, the last
 */
public record Batch(Kind kind, long from, long to, List<TickCommands> moves) {
  /** Ten seconds of the fastest game, which keeps a message small. */
  public static final int MOST_TICKS = 400;

  /** What happens to the run. */
  public enum Kind {
    /** It is played, and goes on. */
    PLAY('p'),
    /** It is played, and then put down. */
    REST('r'),
    /** It is wound back to the last tick. */
    CUT('c');

    private final char code;

    Kind(char code) {
      this.code = code;
    }
  }

  /** The stretch of a recording from a tick on, or as much of it as a batch takes. */
  public static Batch of(Recording recording, long from, long end, boolean resting) {
    long to = Math.min(end, from + MOST_TICKS);
    return new Batch(
        resting && to == end ? Kind.REST : Kind.PLAY, from, to, recording.moves(from, to));
  }

  public static Batch cut(long from, long to) {
    return new Batch(Kind.CUT, from, to, List.of());
  }

  public byte[] toBytes() {
    ByteBuffer bytes =
        ByteBuffer.allocate(9 + moves.stream().mapToInt(move -> 4 + move.data().length).sum());
    bytes.put((byte) kind.code).putInt((int) from).putInt((int) to);
    moves.forEach(move ->
        bytes
            .putChar((char) (move.tick() - from))
            .putChar((char) move.data().length)
            .put(move.data()));
    return bytes.array();
  }

  /** Reads bytes that may come from anyone, and throws unless they are a batch in good order. */
  public static Batch read(ByteBuffer bytes) {
    byte code = bytes.get();
    Kind kind =
        Stream.of(Kind.values()).filter(each -> each.code == code).findFirst().orElseThrow();
    long from = bytes.getInt();
    long to = bytes.getInt();
    boolean sound =
        from >= 0
            && to >= 0
            && (kind == Kind.CUT ? to <= from : to >= from && to - from <= MOST_TICKS);
    List<TickCommands> moves = new ArrayList<>();
    for (long earliest = from; sound && bytes.hasRemaining(); ) {
      long tick = from + bytes.getChar();
      byte[] data = new byte[bytes.getChar()];
      bytes.get(data);
      sound = tick >= earliest && tick < to;
      earliest = tick + 1;
      moves.add(new TickCommands(tick, data));
    }
    if (!sound) {
      throw new IllegalArgumentException("its ticks do not add up");
    }
    return new Batch(kind, from, to, moves);
  }

  /** Gives a machine each tick's commands as its first seat's, and has the caller step it. */
  public <S, C> void playOn(Machine<S, C> machine, RunCodec<S, C> codec, Runnable step) {
    int next = 0;
    for (long tick = from; tick < to; tick++) {
      if (machine.ticks() != tick || machine.status().isOver()) {
        throw new IllegalArgumentException("the game is not waiting for tick " + tick);
      }
      if (next < moves.size() && moves.get(next).tick() == tick) {
        Seated.commandsOf(codec.commands(moves.get(next++))).forEach(machine::give);
      }
      step.run();
    }
  }
}

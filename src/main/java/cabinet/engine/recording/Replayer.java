package cabinet.engine.recording;

import cabinet.api.Seated;
import cabinet.engine.Machine;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/** Gives a machine a recording's commands, a tick at a time, from wherever the machine stands. */
final class Replayer<S, C> {
  /** Commands are read ahead by so many ticks at a time. */
  private static final int READ_AHEAD = 512;

  private final Recording recording;
  private final RunCodec<S, C> codec;
  private final Machine<S, C> machine;
  private final Deque<TickCommands> coming = new ArrayDeque<>();
  private long readUpTo;
  private int format;

  /** The format is that of the latest snapshot up to the machine's tick. */
  Replayer(Recording recording, RunCodec<S, C> codec, Machine<S, C> machine, int format) {
    this.recording = recording;
    this.codec = codec;
    this.machine = machine;
    this.format = format;
    readUpTo = machine.ticks();
  }

  Machine<S, C> machine() {
    return machine;
  }

  /**
   * The commands of the machine's next tick, unless it can have none: the game is over, or is
   * waiting for a turn that was never taken. Throws if they cannot be read.
   */
  Optional<List<Seated<C>>> next() {
    long tick = machine.ticks();
    if (tick == readUpTo) {
      readUpTo += READ_AHEAD;
      coming.addAll(recording.moves(tick, readUpTo));
    }
    while (!coming.isEmpty() && coming.element().tick() < tick) {
      coming.remove();
    }
    boolean due = !coming.isEmpty() && coming.element().tick() == tick;
    if (machine.status().isOver() || (!due && !machine.pace().isRealTime())) {
      return Optional.empty();
    }
    return Optional.of(due ? commandsOf(coming.element()) : List.of());
  }

  /** A later sitting may have a later format, so an old one is looked up again for each move. */
  private List<Seated<C>> commandsOf(TickCommands move) {
    if (format < machine.installed().description().format()) {
      format = recording.snapshotUpTo(move.tick()).map(Snapshot::format).orElse(format);
    }
    return codec.commands(move, format);
  }
}

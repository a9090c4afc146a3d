package cabinet.engine.recording;

import cabinet.api.Event;
import cabinet.api.Refusal;
import cabinet.engine.Machine;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** A replay in the projector. Any moment is the snapshot before it, and then the commands since. */
public final class Playback<S, C> {
  /** While playing, commands are read ahead by so many ticks at a time. */
  private static final int READ_AHEAD = 512;

  private final Replay<S, C> replay;
  private final Recording recording;
  private final RunCodec<S, C> codec;
  private final boolean currentRules;
  private final long firstTick;
  private final Deque<TickCommands> coming = new ArrayDeque<>();
  private long readUpTo;
  private long position;
  private int format;
  private Machine<S, C> machine;
  private boolean foundDamage;

  public Playback(Replay<S, C> replay, long tick) {
    this.replay = replay;
    recording = replay.recording();
    codec = new RunCodec<>(replay.installed(), recording.parts());
    currentRules = replay.hasCurrentRules();
    firstTick = Math.min(recording.firstTick(), replay.ticks());
    seek(tick);
  }

  public Replay<S, C> replay() {
    return replay;
  }

  public long position() {
    return position;
  }

  public boolean isAtEnd() {
    return position == replay.ticks();
  }

  /**
   * The game at this position, or at the last moment before it that can be reached: commands mean
   * nothing once they are damaged, or under rules other than their own.
   */
  public Machine<S, C> machine() {
    return machine;
  }

  /** The time that had been played when the machine was as it is. */
  public long playedMillis() {
    return replay.playedMillisAt(machine.ticks());
  }

  public RunCodec<S, C> codec() {
    return codec;
  }

  /** Whether a snapshot or a move could not be read, so that something earlier had to serve. */
  public boolean foundDamage() {
    return foundDamage;
  }

  public void seek(long tick) {
    position = Math.clamp(tick, firstTick, replay.ticks());
    Optional<Snapshot> found = recording.snapshotUpTo(position);
    Optional<Machine<S, C>> restored = Optional.empty();
    boolean sameRules = false;
    while (restored.isEmpty()) {
      Snapshot snapshot =
          found.orElseThrow(() ->
              new Refusal("This save is too damaged to open. Your other games are not affected."));
      restored = unlessDamaged(() -> codec.restore(snapshot));
      sameRules = snapshot.rules() == replay.installed().description().rules();
      format = snapshot.format();
      found = restored.isPresent() ? found : recording.snapshotUpTo(snapshot.tick() - 1);
    }
    machine = restored.get();
    coming.clear();
    readUpTo = machine.ticks();
    while (sameRules && machine.ticks() < position && step(_ -> {})) {
      // Each step has moved the machine on.
    }
  }

  /** Moves on by one tick, unless this is the end. */
  public void advance(Consumer<Event> events) {
    if (isAtEnd()) {
      return;
    }
    if (currentRules && machine.ticks() == position && step(events)) {
      position++;
    } else {
      seek(position + 1);
    }
  }

  /** Plays the machine's next tick, and says whether it could. */
  private boolean step(Consumer<Event> events) {
    long tick = machine.ticks();
    if (tick == readUpTo) {
      readUpTo += READ_AHEAD;
      coming.addAll(recording.moves(tick, readUpTo));
    }
    TickCommands move = coming.peek();
    boolean due = move != null && move.tick() == tick;
    Optional<List<C>> commands =
        move != null && due ? unlessDamaged(() -> commandsOf(move)) : Optional.of(List.of());
    if (commands.isEmpty() || machine.status().isOver() || (!due && !machine.pace().isRealTime())) {
      return false;
    }
    if (due) {
      coming.remove();
    }
    machine.apply(commands.get(), events);
    return true;
  }

  /** A later sitting may have a later format, so an old one is looked up again for each move. */
  private List<C> commandsOf(TickCommands move) {
    if (format < replay.installed().description().format()) {
      format = recording.snapshotUpTo(move.tick()).map(Snapshot::format).orElse(format);
    }
    return codec.commands(move, format);
  }

  private <T> Optional<T> unlessDamaged(Supplier<T> decoding) {
    try {
      return Optional.of(decoding.get());
    } catch (Refusal refusal) {
      throw refusal;
    } catch (RuntimeException damage) {
      foundDamage = true;
      return Optional.empty();
    }
  }
}

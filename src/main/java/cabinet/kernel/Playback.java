package cabinet.kernel;

import cabinet.api.Event;
import cabinet.api.Refusal;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** A film in the projector. Any moment is the snapshot before it, and then the commands since. */
public final class Playback<S, C> {
  /** While playing, commands are read ahead by so many ticks at a time. */
  private static final int READ_AHEAD = 512;

  private final Film<S, C> film;
  private final Recording recording;
  private final Codec<S, C> codec;
  private final boolean currentRules;
  private final long firstTick;
  private final Deque<Move> coming = new ArrayDeque<>();
  private long readUpTo;
  private long position;
  private int format;
  private Machine<S, C> machine;
  private boolean foundDamage;

  public Playback(Film<S, C> film, long tick) {
    this.film = film;
    recording = film.recording();
    codec = new Codec<>(film.cartridge(), recording.parts());
    currentRules = film.hasCurrentRules();
    firstTick = Math.min(recording.firstTick(), film.ticks());
    seek(tick);
  }

  public Film<S, C> film() {
    return film;
  }

  public long position() {
    return position;
  }

  public boolean isAtEnd() {
    return position == film.ticks();
  }

  /**
   * The game at this position, or at the last moment before it that can be reached: commands mean
   * nothing once they are damaged, or under rules other than their own.
   */
  public Machine<S, C> machine() {
    return machine;
  }

  /** The time that had been played when the machine was as it is. */
  long playedMillis() {
    return film.playedMillisAt(machine.ticks());
  }

  Codec<S, C> codec() {
    return codec;
  }

  /** Whether a snapshot or a move could not be read, so that something earlier had to serve. */
  boolean foundDamage() {
    return foundDamage;
  }

  public void seek(long tick) {
    position = Math.clamp(tick, firstTick, film.ticks());
    Optional<Snapshot> found = recording.snapshotUpTo(position);
    Optional<Machine<S, C>> restored = Optional.empty();
    boolean sameRules = false;
    while (restored.isEmpty()) {
      Snapshot snapshot =
          found.orElseThrow(() ->
              new Refusal("This save is too damaged to open. Your other games are not affected."));
      restored = unlessDamaged(() -> codec.restore(snapshot));
      sameRules = snapshot.rules() == film.cartridge().description().rules();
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
    Move move = coming.peek();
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
  private List<C> commandsOf(Move move) {
    if (format < film.cartridge().description().format()) {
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

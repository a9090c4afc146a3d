package cabinet.engine.recording;

import static java.util.Objects.requireNonNull;

import cabinet.api.Event;
import cabinet.api.Refusal;
import cabinet.api.Seated;
import cabinet.engine.AttachedView;
import cabinet.engine.Machine;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A replay at one of its moments. That is the snapshot before it, and then the commands since. */
public final class Playback<S, C> {
  private final Replay<S, C> replay;
  private final Recording recording;
  private final RunCodec<S, C> codec;
  private final boolean currentRules;
  private final long firstTick;
  private Replayer<S, C> replayer;
  private @Nullable AttachedView<S, C> view;
  private long position;
  private boolean foundDamage;

  public Playback(Replay<S, C> replay, long tick) {
    this.replay = replay;
    recording = replay.recording();
    codec = new RunCodec<>(replay.installed(), recording.parts());
    currentRules = replay.hasCurrentRules();
    firstTick = Math.min(recording.firstTick(), replay.ticks());
    position = Math.clamp(tick, firstTick, replay.ticks());
    playFrom(position);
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
    return replayer.machine();
  }

  /** A view that shows each moment as it looked in play, with the effects of the ticks before. */
  public AttachedView<S, C> view() {
    if (view == null) {
      view = machine().attachSpectator();
      if (view.memoryTicks() > 0) {
        seek(position);
      }
    }
    return requireNonNull(view);
  }

  /** The time that had been played when the machine was as it is. */
  public long playedMillis() {
    return replay.playedMillisAt(machine().ticks());
  }

  public RunCodec<S, C> codec() {
    return codec;
  }

  /** Whether a snapshot or a move could not be read, so that something earlier had to serve. */
  public boolean foundDamage() {
    return foundDamage;
  }

  /** Hands the machine over, to be played on. This playback must not be used again. */
  public Machine<S, C> release() {
    Optional.ofNullable(view).ifPresent(AttachedView::detach);
    return machine();
  }

  public void seek(long tick) {
    position = Math.clamp(tick, firstTick, replay.ticks());
    long runUp =
        view == null || !currentRules
            ? position
            : Math.max(firstTick, position - view.memoryTicks());
    playFrom(runUp);
    if (machine().ticks() < position && runUp < position) {
      playFrom(position);
    }
  }

  /** Moves on by one tick, unless this is the end. */
  public void advance(Consumer<Event> events) {
    if (isAtEnd()) {
      return;
    }
    if (currentRules && machine().ticks() == position && step(events)) {
      position++;
    } else {
      seek(position + 1);
    }
  }

  /** Restores the last readable snapshot up to a tick, and plays from there to the position. */
  private void playFrom(long tick) {
    Snapshot snapshot = recording.snapshotUpTo(tick).orElseThrow(Playback::tooDamaged);
    Optional<Machine<S, C>> restored = restore(snapshot);
    while (restored.isEmpty()) {
      snapshot = recording.snapshotUpTo(snapshot.tick() - 1).orElseThrow(Playback::tooDamaged);
      restored = restore(snapshot);
    }
    if (view != null) {
      machine().handViewsTo(restored.get());
    }
    replayer = new Replayer<>(recording, codec, restored.get(), snapshot.format());
    boolean sameRules = snapshot.rules() == replay.installed().description().rules();
    while (sameRules && machine().ticks() < position && step(_ -> {})) {
      // Each step has moved the machine on.
    }
  }

  private Optional<Machine<S, C>> restore(Snapshot snapshot) {
    return unlessDamaged(() -> codec.restore(snapshot));
  }

  private static Refusal tooDamaged() {
    return new Refusal("This save is too damaged to open. Your other games are not affected.");
  }

  /** Plays the machine's next tick, and says whether it could. */
  private boolean step(Consumer<Event> events) {
    Optional<List<Seated<C>>> commands = unlessDamaged(replayer::next).flatMap(next -> next);
    commands.ifPresent(found -> machine().apply(found, events));
    return commands.isPresent();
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

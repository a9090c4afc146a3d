package cabinet.kernel.saving;

import cabinet.api.Event;
import cabinet.api.Outcome;
import cabinet.engine.Machine;
import cabinet.engine.recording.Bytes;
import cabinet.engine.recording.RunCodec;
import cabinet.engine.recording.Snapshot;
import cabinet.engine.recording.Tally;
import cabinet.engine.recording.TickCommands;
import cabinet.render.Look;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/** Gathers a run's commands, and decides when they and a snapshot go to the save queue. */
public final class Autosave<S, C> {
  /** Half of the second that a crash may cost. The other half is left to the disk. */
  private static final long WRITE_MILLIS = 500;

  /** A preview from the middle of play is only ever seen after a crash. */
  private static final long PREVIEW_MILLIS = 15_000;

  private final Machine<S, C> machine;
  private final RunCodec<S, C> codec;
  private final SaveQueue saves;
  private final PendingSave pending;
  private final List<TickCommands> moves = new ArrayList<>();
  private final List<Event.Lesson> lessons = new ArrayList<>();
  private OptionalLong cutAt = OptionalLong.empty();
  private long now;
  private long nextWrite;
  private long nextSnapshot;
  private long nextPreview;

  public Autosave(
      Machine<S, C> machine, RunCodec<S, C> codec, SaveQueue saves, PendingSave pending) {
    this.machine = machine;
    this.codec = codec;
    this.saves = saves;
    this.pending = pending;
  }

  public void record(long tick, List<C> commands) {
    if (!commands.isEmpty()) {
      moves.add(codec.move(tick, commands));
    }
  }

  public void record(Event.Lesson lesson) {
    lessons.add(lesson);
  }

  /** Counts time that has gone by in this sitting, whether or not it was time played. */
  public void pass(long millis) {
    now += millis;
  }

  /** Forgets all that was recorded after the given number of ticks. */
  public void cut(long ticks) {
    moves.removeIf(move -> move.tick() >= ticks);
    cutAt = OptionalLong.of(ticks);
  }

  /** Writes, if enough has been played since the last time. In a turn-based game one move is. */
  public void writeIfDue(Tally tally) {
    if (now >= nextSnapshot) {
      writeWithSnapshot(tally, false);
    } else if (now >= nextWrite || !machine.pace().isRealTime()) {
      write(tally, false);
    }
  }

  public void write(Tally tally, boolean release) {
    submit(tally, Optional.empty(), Optional.empty(), release);
  }

  public void writeWithSnapshot(Tally tally, boolean release) {
    Snapshot snapshot = codec.snapshot(machine);
    Optional<byte[]> preview = Optional.empty();
    if (tally.outcome() == Outcome.PLAYING && (release || now >= nextPreview)) {
      preview = Optional.of(Bytes.pack(machine.onlooker().picture(Look.FULL).toBytes()));
      nextPreview = now + PREVIEW_MILLIS;
    }
    nextSnapshot = now + snapshot.millisToNext();
    submit(tally, Optional.of(snapshot), preview, release);
  }

  private void submit(
      Tally tally, Optional<Snapshot> snapshot, Optional<byte[]> preview, boolean release) {
    int rules = machine.installed().description().rules();
    saves.submit(
        pending,
        new Progress(
            tally,
            rules,
            cutAt,
            List.copyOf(moves),
            snapshot,
            preview,
            codec.takeNewParts(),
            List.copyOf(lessons),
            release));
    moves.clear();
    lessons.clear();
    cutAt = OptionalLong.empty();
    nextWrite = now + WRITE_MILLIS;
  }
}

package cabinet.kernel.saving;

import cabinet.api.Event;
import cabinet.api.Outcome;
import cabinet.engine.recording.Bytes;
import cabinet.engine.recording.Recorder;
import cabinet.engine.recording.Recording;
import cabinet.engine.recording.RunCodec;
import cabinet.engine.recording.Tally;
import cabinet.render.Look;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/** Decides when what a run has recorded goes to the save queue. */
public final class Autosave<S, C> {
  /** Half of the second that a crash may cost. The other half is left to the disk. */
  private static final long WRITE_MILLIS = 500;

  /** A preview from the middle of play is only ever seen after a crash. */
  private static final long PREVIEW_MILLIS = 60_000;

  private final Recorder<S, C> recorder;
  private final SaveQueue saves;
  private final PendingSave pending;
  private final List<Event.Keep> records = new ArrayList<>();
  private OptionalLong cutAt = OptionalLong.empty();

  /** The time that has gone by in this sitting, whether or not it was time played. */
  private long now;

  private long nextWrite;
  private long nextPreview;

  public Autosave(Recorder<S, C> recorder, SaveQueue saves, PendingSave pending) {
    this.recorder = recorder;
    this.saves = saves;
    this.pending = pending;
  }

  /** Plays and records a tick that lasts so long, and returns its events. */
  public List<Event> step(long millis) {
    List<Event> happened = new ArrayList<>();
    recorder.step(happened::add, millis);
    now += millis;
    for (Event event : happened) {
      if (event instanceof Event.Keep keep) {
        records.add(keep);
      }
    }
    return happened;
  }

  public RunCodec<S, C> codec() {
    return recorder.codec();
  }

  /** Forgets all that was recorded after the given number of ticks. */
  public void cut(long ticks) {
    cutAt = OptionalLong.of(ticks);
  }

  /** Writes, if enough has been played since the last time. In a turn-based game one move is. */
  public void writeIfDue(Tally tally) {
    if (recorder.isSnapshotDue()) {
      writeWithSnapshot(tally, false);
    } else if (now >= nextWrite || !recorder.machine().pace().isRealTime()) {
      write(tally, false);
    }
  }

  public void writeNow(Tally tally) {
    nextWrite = now;
    writeIfDue(tally);
  }

  public void write(Tally tally, boolean release) {
    submit(tally, Optional.empty(), release);
  }

  public void writeWithSnapshot(Tally tally, boolean release) {
    recorder.snap();
    Optional<byte[]> preview = Optional.empty();
    if (tally.outcome() == Outcome.PLAYING && (release || now >= nextPreview)) {
      preview = Optional.of(Bytes.pack(recorder.machine().picture(Look.FULL).toBytes()));
      nextPreview = now + PREVIEW_MILLIS;
    }
    submit(tally, preview, release);
  }

  private void submit(Tally tally, Optional<byte[]> preview, boolean release) {
    Recording piece = recorder.take();
    saves.submit(
        pending,
        new Progress(
            tally,
            recorder.machine().installed().description().rules(),
            cutAt,
            piece.moves(0, tally.ticks()),
            piece.snapshotUpTo(tally.ticks()),
            preview,
            piece.parts(),
            List.copyOf(records),
            release));
    records.clear();
    cutAt = OptionalLong.empty();
    nextWrite = now + WRITE_MILLIS;
  }
}

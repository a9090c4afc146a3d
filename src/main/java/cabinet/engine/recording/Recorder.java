package cabinet.engine.recording;

import cabinet.api.Event;
import cabinet.api.Seated;
import cabinet.api.Setup;
import cabinet.engine.InstalledGame;
import cabinet.engine.Machine;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Steps a machine, and records its commands and a snapshot now and then. */
public final class Recorder<S, C> {
  private final Machine<S, C> machine;
  private final RunCodec<S, C> codec;

  private MemoryRecording recorded;
  private long millisToSnapshot;

  /** Records a new game, all of which stays in memory. */
  public Recorder(InstalledGame<S, C> installed, Setup setup) {
    this(
        Machine.start(installed, setup),
        new RunCodec<>(installed, Map.of()),
        new MemoryRecording(RunCodec.encode(setup)));
    snap();
  }

  /** Records from where a machine stands, for somebody who {@link #take}s the pieces. */
  public Recorder(Machine<S, C> machine, RunCodec<S, C> codec) {
    this(machine, codec, new MemoryRecording(new byte[0]));
  }

  /** Records from where a machine stands, after the past that has led there. */
  public Recorder(Machine<S, C> machine, RunCodec<S, C> codec, MemoryRecording past) {
    this.machine = machine;
    this.codec = codec;
    recorded = past;
  }

  public RunCodec<S, C> codec() {
    return codec;
  }

  public Machine<S, C> machine() {
    return machine;
  }

  /** Plays a tick of the usual length, and takes a snapshot if one is then due. */
  public void step(Consumer<Event> events) {
    step(events, Replay.tickMillis(machine.pace()));
    if (isSnapshotDue()) {
      snap();
    }
  }

  /** Plays a tick that lasts so long, and leaves any snapshot to the caller. */
  public void step(Consumer<Event> events, long millis) {
    long tick = machine.ticks();
    List<Seated<C>> commands = machine.step(events);
    if (!commands.isEmpty()) {
      recorded.add(codec.move(tick, commands));
    }
    millisToSnapshot -= millis;
  }

  public boolean isSnapshotDue() {
    return millisToSnapshot <= 0;
  }

  public void snap() {
    Snapshot snapshot = codec.snapshot(machine);
    recorded.add(snapshot);
    millisToSnapshot = snapshot.millisToNext();
  }

  /** What has been recorded since the last call. */
  public Recording take() {
    Recording piece = soFar();
    recorded = new MemoryRecording(piece.setup());
    return piece;
  }

  /** All of a game that has been kept in memory. It is never ranked. */
  public Replay<S, C> replay() {
    snap();
    long millis = machine.ticks() * Replay.tickMillis(machine.pace());
    return new Replay<>(machine.installed(), soFar(), Tally.of(machine, millis, Ranking.SEEDED));
  }

  /** What has been recorded, and not taken. */
  public Recording soFar() {
    recorded.addParts(codec.takeNewParts());
    return recorded;
  }
}

package cabinet.engine.recording;

import cabinet.api.Event;
import cabinet.api.Refusal;
import cabinet.api.Setup;
import cabinet.api.Text;
import cabinet.engine.InstalledGame;
import cabinet.engine.Machine;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Replays a game that no store knows of, such as a demo. Nothing that it replays is ranked. */
public final class Recorder<S, C> {
  private final Machine<S, C> machine;
  private final RunCodec<S, C> codec;
  private final MemoryRecording memory;
  private long nextSnapshot;

  public Recorder(InstalledGame<S, C> installed, Setup setup) {
    machine = Machine.start(installed, setup);
    codec = new RunCodec<>(installed, Map.of());
    memory = new MemoryRecording(RunCodec.encode(setup));
    snap();
  }

  public Machine<S, C> machine() {
    return machine;
  }

  public void step(Consumer<Event> events) {
    long tick = machine.ticks();
    List<C> commands = machine.step(events);
    if (!commands.isEmpty()) {
      memory.add(codec.move(tick, commands));
    }
    if (playedMillis() >= nextSnapshot) {
      snap();
    }
  }

  /** Refuses to go on from so many ticks if a replay file could hold no more. */
  public void requireRoomAfter(long ticks) {
    if (ticks >= ReplayFile.MOST_TICKS) {
      throw new Refusal(
          "This run is too long to record. The limit is "
              + Text.number(ReplayFile.MOST_TICKS)
              + " ticks.");
    }
  }

  /** All that has been filmed so far. */
  public Replay<S, C> replay() {
    snap();
    return new Replay<>(
        machine.installed(), memory, Tally.of(machine, playedMillis(), Ranking.SEEDED));
  }

  private void snap() {
    Snapshot snapshot = codec.snapshot(machine);
    memory.add(snapshot);
    memory.addParts(codec.takeNewParts());
    nextSnapshot = playedMillis() + snapshot.millisToNext();
  }

  private long playedMillis() {
    return machine.ticks() * Replay.tickMillis(machine.pace());
  }
}

package cabinet.engine;

import cabinet.api.Key;
import cabinet.api.Setup;
import cabinet.engine.recording.Recorder;
import cabinet.engine.recording.RunCodec;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A run with no screen, clock or store: scripted keys and the autopilot, as fast as they go. */
public final class Simulation<S, C> {
  /** A key that is pressed just before the given tick. */
  public record Keystroke(long tick, Key key) {}

  private final Machine<S, C> machine;
  private final Deque<Keystroke> script = new ArrayDeque<>();
  private final @Nullable Recorder<S, C> recorder;
  private @Nullable AutopilotDriver<S> pilot;
  private long ticks;

  public Simulation(InstalledGame<S, C> installed, Setup setup) {
    machine = Machine.start(installed, setup);
    recorder = null;
  }

  /** A simulation of the game that a recorder is filming. It refuses to outrun a replay file. */
  public Simulation(Recorder<S, C> recorder) {
    this.recorder = recorder;
    machine = recorder.machine();
  }

  public Simulation<S, C> pressing(List<Keystroke> keys) {
    keys.stream().sorted(Comparator.comparingLong(Keystroke::tick)).forEach(script::add);
    return this;
  }

  public Simulation<S, C> withAutopilot() {
    pilot = new AutopilotDriver<>(machine);
    return this;
  }

  /** Plays until the game ends, a turn-based one runs out of keys, or the ticks reach the limit. */
  public Simulation<S, C> run(long limit) {
    while (ticks < limit && !machine.status().isOver() && pressKeys()) {
      if (recorder != null) {
        recorder.requireRoomAfter(ticks);
      }
      if (machine.canStep() && recorder != null) {
        recorder.step(_ -> {});
      } else if (machine.canStep()) {
        machine.step(_ -> {});
      }
      ticks++;
    }
    return this;
  }

  public Machine<S, C> machine() {
    return machine;
  }

  /** The ticks played. In a turn-based game each key is one. */
  public long ticks() {
    return ticks;
  }

  public String hash() {
    return new RunCodec<>(machine.installed(), Map.of()).hash(machine);
  }

  /** Presses the keys of the coming tick, and says whether there is such a tick. */
  private boolean pressKeys() {
    if (!machine.pace().isRealTime()) {
      if (script.isEmpty()) {
        return pilot != null && pilot.fly();
      }
      machine.feed(script.remove().key().press());
      return true;
    }
    while (!script.isEmpty() && script.element().tick() <= ticks) {
      machine.feed(script.remove().key().press());
    }
    if (pilot != null) {
      pilot.fly();
    }
    return true;
  }
}

package cabinet.engine;

import cabinet.api.Key;
import cabinet.api.Refusal;
import cabinet.api.Setup;
import cabinet.api.Text;
import cabinet.engine.recording.Recorder;
import cabinet.engine.recording.ReplayFile;
import cabinet.engine.recording.RunCodec;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A run with no screen, clock or store: scripted keys and autopilots, as fast as they go. */
public final class Simulation<S, C> {
  /** A key that the first seat presses just before the given tick. */
  public record Keystroke(long tick, Key key) {}

  private final Machine<S, C> machine;
  private final AttachedView<S, C> view;
  private final Deque<Keystroke> script = new ArrayDeque<>();
  private final List<AutopilotDriver<S>> pilots = new ArrayList<>();
  private final @Nullable Recorder<S, C> recorder;
  private long ticks;

  public Simulation(InstalledGame<S, C> installed, Setup setup) {
    this(Machine.start(installed, setup), null);
  }

  /** A simulation that is recorded. It refuses to outrun a replay file. */
  public Simulation(Recorder<S, C> recorder) {
    this(recorder.machine(), recorder);
  }

  private Simulation(Machine<S, C> machine, @Nullable Recorder<S, C> recorder) {
    this.machine = machine;
    this.recorder = recorder;
    view = machine.attach(0);
  }

  public Simulation<S, C> pressing(List<Keystroke> keys) {
    keys.stream().sorted(Comparator.comparingLong(Keystroke::tick)).forEach(script::add);
    return this;
  }

  /** Gives every seat an autopilot. */
  public Simulation<S, C> withAutopilot() {
    for (int seat = 0; seat < machine.seats(); seat++) {
      pilots.add(new AutopilotDriver<>(machine, seat, seat == 0 ? view : machine.attach(seat)));
    }
    return this;
  }

  /** Plays until the game ends, a turn-based one runs out of keys, or the ticks reach the limit. */
  public Simulation<S, C> run(long limit) {
    while (ticks < limit && !machine.status().isOver() && pressKeys()) {
      if (recorder != null && ticks >= ReplayFile.MOST_TICKS) {
        throw new Refusal(
            "This run is too long to record. The limit is "
                + Text.number(ReplayFile.MOST_TICKS)
                + " ticks.");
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

  /** The first seat's view, which has followed the whole run. */
  public AttachedView<S, C> view() {
    return view;
  }

  /** The ticks played. In a turn-based game each key is one. */
  public long ticks() {
    return ticks;
  }

  public String hash() {
    return new RunCodec<>(machine.installed(), Map.of()).hash(machine);
  }

  /** Each seat's score. */
  public List<Long> scores() {
    return IntStream.range(0, machine.seats())
        .mapToObj(seat -> machine.installed().game().score(machine.state(), seat))
        .toList();
  }

  /** Presses the keys of the coming tick, and says whether there is such a tick. */
  private boolean pressKeys() {
    boolean realTime = machine.pace().isRealTime();
    if (!realTime && !script.isEmpty()) {
      view.feed(script.remove().key().press());
      return true;
    }
    while (!script.isEmpty() && script.element().tick() <= ticks) {
      view.feed(script.remove().key().press());
    }
    boolean pressed = false;
    for (AutopilotDriver<S> pilot : pilots) {
      pressed |= pilot.fly();
    }
    return realTime || pressed;
  }
}

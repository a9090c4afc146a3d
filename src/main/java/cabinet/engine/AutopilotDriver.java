package cabinet.engine;

import cabinet.api.Autopilot;
import cabinet.api.Key;
import cabinet.api.Refusal;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;

/** Holds an autopilot to a human pace: so many keys in any one second of play. */
public final class AutopilotDriver<S> {
  private final Machine<S, ?> machine;
  private final Autopilot<S> autopilot;
  private final AttachedView<S, ?> view;
  private final Deque<Long> recentPresses = new ArrayDeque<>();

  public AutopilotDriver(Machine<S, ?> machine) {
    this(machine, 0, machine.attach(0));
  }

  /** Drives a seat through a view of that seat, which somebody may also be looking at. */
  public AutopilotDriver(Machine<S, ?> machine, int seat, AttachedView<S, ?> view) {
    this.machine = machine;
    this.view = view;
    autopilot =
        machine
            .installed()
            .game()
            .autopilot(seat)
            .orElseThrow(() -> new Refusal(machine.installed().title() + " has no autopilot."));
  }

  /** Lets the autopilot press a key before the coming tick, and says whether it did. */
  public boolean fly() {
    long now = machine.ticks() * machine.pace().millis();
    recentPresses.removeIf(time -> !machine.pace().isRealTime() || now - time >= 1000);
    if (recentPresses.size() >= Autopilot.KEYS_PER_SECOND) {
      return false;
    }
    Optional<Key> key = autopilot.press(machine.state());
    if (key.isPresent()) {
      recentPresses.add(now);
      view.feed(key.get().press());
    }
    return key.isPresent();
  }
}

package cabinet.engine;

import cabinet.api.Action;
import cabinet.api.Key;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The actions whose keys are down, the latest last. One that is tapped between ticks lasts for one.
 */
final class HeldActions {
  private record Hold(Action action, Key key) {}

  private final List<Hold> down = new ArrayList<>();
  private final List<Action> unseen = new ArrayList<>();
  private boolean anyLastTick;

  /** A key that repeats is down already, and keeps its place. */
  void press(Action action, Key key) {
    if (down.stream().noneMatch(hold -> isSameKey(hold.key(), key))) {
      down.add(new Hold(action, key));
      unseen.add(action);
    }
  }

  /** Says whether the key was holding an action. */
  boolean release(Key key) {
    return down.removeIf(hold -> isSameKey(hold.key(), key));
  }

  void clear() {
    down.clear();
    unseen.clear();
    anyLastTick = false;
  }

  /** What is held for the coming tick, or nothing if nothing is and nothing was. */
  Optional<List<Action>> takeForTick() {
    if (down.isEmpty() && unseen.isEmpty() && !anyLastTick) {
      return Optional.empty();
    }
    List<Action> held = new ArrayList<>();
    for (Action action : Stream.concat(down.stream().map(Hold::action), unseen.stream()).toList()) {
      held.remove(action);
      held.add(action);
    }
    unseen.clear();
    anyLastTick = !held.isEmpty();
    return Optional.of(held);
  }

  /** Shift may have gone down or come up between a letter's press and its release. */
  private static boolean isSameKey(Key one, Key other) {
    return unshifted(one) == unshifted(other);
  }

  private static int unshifted(Key key) {
    int code = key.latin().code();
    return code < 0 ? code : Character.toLowerCase(code);
  }
}

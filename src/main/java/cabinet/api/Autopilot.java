package cabinet.api;

import java.util.Optional;

/**
 * Plays as a person could: by pressing keys, and without looking at the dice. It is asked before
 * each tick, unless it has already pressed {@value #KEYS_PER_SECOND} keys in the last second.
 */
public interface Autopilot<S> {
  int KEYS_PER_SECOND = 8;

  /** The key to press now, if any. In a turn-based game, no key means that it has finished. */
  Optional<Key> press(S state);
}

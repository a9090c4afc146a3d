package cabinet.api;

import java.util.List;
import java.util.Optional;

/**
 * A game's face: actions and inputs become commands, and the state becomes a picture. Neither may
 * change the state. A view's own fields (a half-typed line, sparks in the air) are never stored.
 */
public interface View<S, C> {
  /** Paints the whole picture on a blank canvas. */
  void draw(S state, Canvas canvas);

  /** The command for an input that is none of the game's actions: any key, text, or the mouse. */
  default Optional<C> interpret(S state, Input input) {
    return Optional.empty();
  }

  /** The command for one of {@link Game#actions}, which has been tapped. */
  default Optional<C> act(S state, Action action) {
    return Optional.empty();
  }

  /** Whether an action is on offer just now. If not, its keys are free for others. */
  default boolean offers(S state, Action action) {
    return true;
  }

  /**
   * The commands that bring the game into line with the actions that are held down, the latest
   * last; none if it is so already. This is asked before each tick while any is held, once more
   * when none is, and whenever play has been interrupted.
   */
  default List<C> hold(S state, List<Action> held) {
    return List.of();
  }

  /** Play has been interrupted, so a key that was held may have come up unseen. */
  default Optional<C> letGo(S state) {
    return Optional.empty();
  }

  /**
   * Told of the state when it first meets it, and after each tick with that tick's events. This is
   * the only clock that a view has.
   */
  default void follow(S state, long ticks, List<Event> events) {}

  /** How long an event goes on showing. After a seek, the view is told of so much of the past. */
  default int memoryMillis() {
    return 0;
  }

  /** The canvas that this view would like. On a smaller screen it gets what there is. */
  default Size size(S state) {
    return Size.STANDARD;
  }
}

package cabinet.api;

import java.util.Optional;

/**
 * A game's face: inputs become commands, and the state becomes a picture. Neither may change the
 * state. A view's own fields (a half-typed line, the pointer) are never stored.
 */
public interface View<S, C> {
  Optional<C> interpret(S state, Input input);

  /** Play has been interrupted, so a key that was held may have come up unseen. */
  default Optional<C> letGo(S state) {
    return Optional.empty();
  }

  /** Paints the whole picture on a blank canvas. */
  void draw(S state, Canvas canvas);

  /** The canvas that this view would like. On a smaller screen it gets what there is. */
  default Size size(S state) {
    return Size.STANDARD;
  }
}

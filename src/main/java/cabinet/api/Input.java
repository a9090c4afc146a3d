package cabinet.api;

import java.util.Optional;

/** Something that the player did. */
public sealed interface Input {
  /** A key went down, or repeats while it is held. */
  record Press(Key key) implements Input {}

  /** A key came up. Many terminals never say so, so no control may depend on it. */
  record Release(Key key) implements Input {}

  /** Pasted text, on one line. It is never taken for key presses. */
  record Paste(String text) implements Input {}

  /** The mouse, measured in cells from the canvas's top left corner. */
  record Pointer(Action action, double row, double column) implements Input {
    /** What the mouse did. Only its left button counts. */
    public enum Action {
      MOVE,
      DOWN,
      DRAG,
      UP
    }

    public Cell cell() {
      return new Cell((int) Math.floor(row), (int) Math.floor(column));
    }
  }

  default boolean is(Key wanted) {
    return this instanceof Press(Key key) && key.equals(wanted);
  }

  /** Whether this presses the given lower-case character, with or without Caps Lock. */
  default boolean is(char letter) {
    return this instanceof Press(Key key) && key.is(letter);
  }

  /** The way that this steers, if it presses an arrow or one of W, A, S and D. */
  default Optional<Direction> direction() {
    return this instanceof Press(Key key) ? key.direction() : Optional.empty();
  }
}

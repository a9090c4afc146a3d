package cabinet.api;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A key: the code point that it types, a control code, or a negative number if it has neither. */
public record Key(int code) {
  public static final Key BACKSPACE = new Key(0x7f);
  public static final Key TAB = new Key('\t');
  public static final Key ENTER = new Key('\r');
  public static final Key ESCAPE = new Key(0x1b);
  public static final Key SPACE = new Key(' ');
  public static final Key UP = new Key(-1);
  public static final Key RIGHT = new Key(-2);
  public static final Key DOWN = new Key(-3);
  public static final Key LEFT = new Key(-4);
  public static final Key HOME = new Key(-5);
  public static final Key END = new Key(-6);
  public static final Key PAGE_UP = new Key(-7);
  public static final Key PAGE_DOWN = new Key(-8);
  public static final Key DELETE = new Key(-9);
  public static final Key F1 = new Key(-10);
  public static final Key F2 = new Key(-11);

  /** The given letter with Ctrl held. */
  public static Key control(char letter) {
    return new Key(letter & 0x1f);
  }

  public static Key arrow(Direction direction) {
    return switch (direction) {
      case NORTH -> UP;
      case EAST -> RIGHT;
      case SOUTH -> DOWN;
      case WEST -> LEFT;
    };
  }

  public Input press() {
    return new Input.Press(this);
  }

  /** Whether this is the given lower-case character, in either case. */
  public boolean is(char letter) {
    return code >= 0 && Character.toLowerCase(code) == letter;
  }

  public boolean isPrintable() {
    return code >= 0 && Text.isPrintable(code);
  }

  /** The way that an arrow, or one of W, A, S and D, points. */
  public Optional<Direction> direction() {
    if (equals(UP) || is('w')) {
      return Optional.of(Direction.NORTH);
    }
    if (equals(RIGHT) || is('d')) {
      return Optional.of(Direction.EAST);
    }
    if (equals(DOWN) || is('s')) {
      return Optional.of(Direction.SOUTH);
    }
    return equals(LEFT) || is('a') ? Optional.of(Direction.WEST) : Optional.empty();
  }

  /** Written out because linking a record's own would hold up the first key by 10 ms. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Key key && key.code == code;
  }

  @Override
  public int hashCode() {
    return code;
  }
}

package cabinet.api;

import java.util.List;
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

  /**
   * A key's place is kept above its code point, in bits that {@link #code} leaves out. A component
   * of its own would break the games that match {@code Key(int code)}.
   */
  private static final int PLACE_SHIFT = 24;

  /** The keys that have negative codes, from -1 down. */
  private static final List<String> NAMES =
      List.of("Up", "Right", "Down", "Left", "Home", "End", "PgUp", "PgDn", "Delete", "F1", "F2");

  /**
   * The key that types a character, on a layout that is not Latin. Its place is what a US keyboard
   * has there, or 0 if that is not known.
   */
  public static Key typing(int character, int place) {
    return new Key(place > ' ' && place <= '~' ? character | (place << PLACE_SHIFT) : character);
  }

  /** The key that types a character. */
  public static Key of(char character) {
    return new Key(character);
  }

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

  @Override
  public int code() {
    return code < 0 ? code : code & ((1 << PLACE_SHIFT) - 1);
  }

  /**
   * This key as a command. On a layout that is not Latin, that is what a US keyboard has in the
   * same place; on any other, the key itself.
   */
  public Key latin() {
    int place = code == code() ? Layouts.usualPlaceOf(code) : code >> PLACE_SHIFT;
    return place == 0 ? this : new Key(place);
  }

  public Input press() {
    return new Input.Press(this);
  }

  /** Whether this is the given lower-case character, in either case and on any layout. */
  public boolean is(char letter) {
    return code >= 0 && (Character.toLowerCase(code()) == letter || latin().code() == letter);
  }

  /** Whether this is a letter with Ctrl held. */
  public boolean isControl() {
    return code > 0 && code <= 26 && code != '\t' && code != '\r';
  }

  /** What hints and help call this key. */
  public String name() {
    if (code < 0) {
      return -code <= NAMES.size() ? NAMES.get(-code - 1) : "?";
    }
    return switch (code()) {
      case 0x7f -> "Backspace";
      case '\t' -> "Tab";
      case '\r' -> "Enter";
      case 0x1b -> "Esc";
      case ' ' -> "Space";
      default ->
          isControl()
              ? "Ctrl-" + (char) ('@' + code)
              : new StringBuilder().appendCodePoint(code()).toString();
    };
  }

  public boolean isPrintable() {
    return code >= 0 && Text.isPrintable(code());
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

  /** A key is the same key wherever a layout puts it. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Key key && key.code() == code();
  }

  @Override
  public int hashCode() {
    return code();
  }
}

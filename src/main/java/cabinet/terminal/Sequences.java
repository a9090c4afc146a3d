package cabinet.terminal;

import cabinet.api.Input;
import cabinet.api.Input.Pointer;
import cabinet.api.Key;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What whole control sequences mean: xterm's keys and mouse, and kitty's keyboard protocol. */
final class Sequences {
  private static final int SHIFT = 1;
  private static final int CONTROL = 4;
  private static final int LOCKS = 64 | 128;
  private static final int RELEASE = 3;

  /** Kitty gives keys that type nothing a number in this private block of Unicode. */
  private static final int FUNCTIONAL = 0xe000;

  private Sequences() {}

  /** The input for what followed {@code ESC [} or {@code ESC O}, if it is one that we know. */
  static Optional<Input> decode(String sequence) {
    char last = sequence.charAt(sequence.length() - 1);
    String parameters = sequence.substring(0, sequence.length() - 1);
    if (parameters.equals("[")) {
      return last == 'A' || last == 'B'
          ? Optional.of((last == 'A' ? Key.F1 : Key.F2).press())
          : Optional.empty();
    }
    if (parameters.startsWith("<") && (last == 'M' || last == 'm')) {
      return pointer(parameters.substring(1), last == 'm');
    }
    if (!parameters.chars().allMatch(c -> c >= '0' && c <= ';')) {
      return Optional.empty();
    }
    int number = field(parameters, 0, 0);
    int modifiers = (Math.max(1, field(parameters, 1, 0)) - 1) & ~LOCKS;
    Key key =
        switch (last) {
          case '~' -> numbered(number);
          case 'u' -> kitty(number, modifiers);
          default -> number <= 1 ? lettered(last) : null;
        };
    boolean released = field(parameters, 1, 1) == RELEASE;
    return Optional.ofNullable(key)
        .map(known -> released ? new Input.Release(known) : known.press());
  }

  private static @Nullable Key lettered(char letter) {
    return switch (letter) {
      case 'A' -> Key.UP;
      case 'B' -> Key.DOWN;
      case 'C' -> Key.RIGHT;
      case 'D' -> Key.LEFT;
      case 'H' -> Key.HOME;
      case 'F' -> Key.END;
      case 'P' -> Key.F1;
      case 'Q' -> Key.F2;
      default -> null;
    };
  }

  private static @Nullable Key numbered(int number) {
    return switch (number) {
      case 1, 7 -> Key.HOME;
      case 3 -> Key.DELETE;
      case 4, 8 -> Key.END;
      case 5 -> Key.PAGE_UP;
      case 6 -> Key.PAGE_DOWN;
      case 11 -> Key.F1;
      case 12 -> Key.F2;
      default -> null;
    };
  }

  private static @Nullable Key kitty(int code, int modifiers) {
    if (code >= FUNCTIONAL) {
      return keypad(code);
    }
    if (modifiers == CONTROL && code >= 'a' && code <= 'z') {
      return Key.control((char) code);
    }
    return code > 0 && (modifiers & ~SHIFT) == 0 ? new Key(code) : null;
  }

  private static @Nullable Key keypad(int code) {
    return switch (code) {
      case 57414 -> Key.ENTER;
      case 57417 -> Key.LEFT;
      case 57418 -> Key.RIGHT;
      case 57419 -> Key.UP;
      case 57420 -> Key.DOWN;
      default ->
          code >= 57399 && code <= 57413 ? new Key("0123456789./*-+".charAt(code - 57399)) : null;
    };
  }

  private static Optional<Input> pointer(String parameters, boolean up) {
    // Shift, Alt and Ctrl are the three bits that are masked away.
    Pointer.Action action =
        switch (field(parameters, 0, 0) & ~0b11100) {
          case 0 -> up ? Pointer.Action.UP : Pointer.Action.DOWN;
          case 32 -> Pointer.Action.DRAG;
          case 35 -> Pointer.Action.MOVE;
          default -> null;
        };
    return Optional.ofNullable(action)
        .map(known ->
            new Pointer(known, field(parameters, 2, 0) - 0.5, field(parameters, 1, 0) - 0.5));
  }

  /** A number from a list such as {@code 97;5:3}, or 0 if it is absent. */
  private static int field(String parameters, int wanted, int wantedPart) {
    int index = 0;
    int part = 0;
    int value = 0;
    for (int i = 0; i < parameters.length(); i++) {
      char c = parameters.charAt(i);
      if (c == ';') {
        index++;
        part = 0;
      } else if (c == ':') {
        part++;
      } else if (index == wanted && part == wantedPart) {
        value = Math.clamp(10L * value + c - '0', 0, 1 << 20);
      }
    }
    return value;
  }
}

package cabinet.frontend.terminal;

import cabinet.api.Input;
import cabinet.api.Input.Pointer;
import cabinet.api.Key;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What whole control sequences mean: xterm's keys and mouse, and kitty's keyboard protocol. */
final class Sequences {
  private static final int RELEASE = 3;

  /** A keypad in application mode sends what it would type, raised by this. */
  private static final int KEYPAD_OFFSET = 0x40;

  private final KittyKeys kitty = new KittyKeys();

  /** The inputs for what followed {@code ESC O}. */
  List<Input> decodeShifted(String sequence) {
    char last = sequence.charAt(sequence.length() - 1);
    return last == 'M' || (last >= 'j' && last <= 'y')
        ? List.of(new Key(last - KEYPAD_OFFSET).press())
        : decode(sequence);
  }

  /** The inputs for what followed {@code ESC [}: none unless it is a sequence that we know. */
  List<Input> decode(String sequence) {
    char last = sequence.charAt(sequence.length() - 1);
    String text = sequence.substring(0, sequence.length() - 1);
    if (text.equals("[")) {
      return last == 'A' || last == 'B'
          ? List.of((last == 'A' ? Key.F1 : Key.F2).press())
          : List.of();
    }
    if (text.startsWith("<") && (last == 'M' || last == 'm')) {
      return pointer(new Parameters(text.substring(1)), last == 'm');
    }
    if (!text.chars().allMatch(c -> c >= '0' && c <= ';')) {
      return List.of();
    }
    Parameters parameters = new Parameters(text);
    int number = parameters.get(0, 0);
    List<Key> keys =
        switch (last) {
          case '~' -> listOf(numbered(number));
          case 'u' -> kitty.keys(parameters);
          default -> listOf(number <= 1 ? lettered(last) : null);
        };
    boolean released = parameters.get(1, 1) == RELEASE;
    return keys.stream().map(key -> released ? new Input.Release(key) : key.press()).toList();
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

  private static List<Input> pointer(Parameters parameters, boolean up) {
    // Shift, Alt and Ctrl are the three bits that are masked away. 3 is a move as JLine has it.
    Pointer.Action action =
        switch (parameters.get(0, 0) & ~0b11100) {
          case 0 -> up ? Pointer.Action.UP : Pointer.Action.DOWN;
          case 32 -> Pointer.Action.DRAG;
          case 3, 35 -> Pointer.Action.MOVE;
          default -> null;
        };
    return action == null
        ? List.of()
        : List.of(new Pointer(action, parameters.get(2, 0) - 0.5, parameters.get(1, 0) - 0.5));
  }

  private static List<Key> listOf(@Nullable Key key) {
    return key == null ? List.of() : List.of(key);
  }
}

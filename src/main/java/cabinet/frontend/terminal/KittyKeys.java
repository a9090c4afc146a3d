package cabinet.frontend.terminal;

import cabinet.api.Key;
import java.lang.Character.UnicodeScript;
import java.util.ArrayList;
import java.util.List;

/** Reads kitty's reports of keys: {@code CSI key:shifted:base ; modifiers:event ; text u}. */
final class KittyKeys {
  private static final int SHIFT = 1;
  private static final int CONTROL = 4;
  private static final int CAPS_LOCK = 64;
  private static final int NUM_LOCK = 128;

  /** More characters than this from one key are dropped. */
  private static final int LONGEST_TEXT = 64;

  private static final int FIRST_ON_KEYPAD = 57399;
  private static final String KEYPAD_TYPES = "0123456789./*-+\r=,";

  /**
   * Whether the last letter was of another script than Latin. Greek and Hebrew have signs where Q
   * and W are, and so has Dvorak, where they must not stand for those letters.
   */
  private boolean otherScript;

  /** The keys in a report. An input method can type several characters with one. */
  List<Key> keys(Parameters report) {
    int code = report.get(0, 0);
    // Keys that type nothing have numbers from a private block of Unicode.
    if (Character.getType(code) == Character.PRIVATE_USE) {
      return keypad(code);
    }
    if (Character.isAlphabetic(code)) {
      otherScript = code > 0x7f && UnicodeScript.of(code) != UnicodeScript.LATIN;
    }
    int base = report.get(0, 2);
    int place = otherScript && (code > 0x7f || Character.isLetter(base)) ? base : 0;
    int all = Math.max(1, report.get(1, 0)) - 1;
    int modifiers = all & ~(CAPS_LOCK | NUM_LOCK);
    if (modifiers == CONTROL) {
      int letter = Key.typing(code, place).latin().code();
      return letter >= 'a' && letter <= 'z' ? List.of(Key.control((char) letter)) : List.of();
    }
    List<Key> typed = new ArrayList<>();
    for (int i = 0; i < LONGEST_TEXT && report.get(2, i) != 0; i++) {
      typed.add(Key.typing(report.get(2, i), i == 0 ? place : 0));
    }
    if (typed.isEmpty() && code != 0 && (modifiers & ~SHIFT) == 0) {
      typed.add(Key.typing(character(code, report.get(0, 1), all), place));
    }
    return typed;
  }

  /** What a key types where the report does not say: in a release, and on some terminals. */
  private static int character(int code, int shifted, int modifiers) {
    boolean shift = (modifiers & SHIFT) != 0;
    if (Character.isLowerCase(code)) {
      return shift != ((modifiers & CAPS_LOCK) != 0) ? Character.toUpperCase(code) : code;
    }
    return shift && shifted != 0 ? shifted : code;
  }

  private static List<Key> keypad(int code) {
    int index = code - FIRST_ON_KEYPAD;
    return switch (code) {
      case 57417 -> List.of(Key.LEFT);
      case 57418 -> List.of(Key.RIGHT);
      case 57419 -> List.of(Key.UP);
      case 57420 -> List.of(Key.DOWN);
      case 57421 -> List.of(Key.PAGE_UP);
      case 57422 -> List.of(Key.PAGE_DOWN);
      case 57423 -> List.of(Key.HOME);
      case 57424 -> List.of(Key.END);
      case 57426 -> List.of(Key.DELETE);
      default ->
          index >= 0 && index < KEYPAD_TYPES.length()
              ? List.of(new Key(KEYPAD_TYPES.charAt(index)))
              : List.of();
    };
  }
}

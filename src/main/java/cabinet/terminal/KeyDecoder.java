package cabinet.terminal;

import cabinet.api.Input;
import cabinet.api.Key;
import cabinet.api.Text;
import java.util.function.Consumer;

/**
 * Splits what a terminal sends into inputs, however it is cut up on the way. It has no clock: the
 * caller asks for its {@link #patience} and calls {@link #timeOut} when that has run out.
 */
public final class KeyDecoder {
  private static final char ESC = 0x1b;
  private static final String PASTE_START = "200~";
  private static final String PASTE_END = "\033[201~";

  /** More than this of one sequence or paste is swallowed but not kept. */
  private static final int LONGEST = 4096;

  /** The rest of a sequence that has surely begun is worth a long wait. */
  private static final int SEQUENCE_PATIENCE_MILLIS = 2000;

  private enum State {
    GROUND,
    ESCAPE,
    SEQUENCE,
    SKIPPING,
    STRING,
    PASTE
  }

  private final Consumer<Input> inputs;
  private final int escapePatienceMillis;
  private final StringBuilder pending = new StringBuilder();
  private State state = State.GROUND;
  private char previous;

  /** Characters still to skip, or characters of the paste's end marker seen so far. */
  private int count;

  /** A decoder that waits so long to tell a lone Esc from the start of a sequence. */
  public KeyDecoder(int escapePatienceMillis, Consumer<Input> inputs) {
    this.escapePatienceMillis = escapePatienceMillis;
    this.inputs = inputs;
  }

  /** How many milliseconds to wait for the next character, or 0 for as long as it takes. */
  public int patience() {
    return switch (state) {
      case GROUND -> 0;
      case ESCAPE -> escapePatienceMillis;
      default -> SEQUENCE_PATIENCE_MILLIS;
    };
  }

  public void timeOut() {
    if (state == State.ESCAPE) {
      inputs.accept(Key.ESCAPE.press());
    }
    enter(State.GROUND);
  }

  public void accept(char c) {
    switch (state) {
      case GROUND -> ground(c);
      case ESCAPE -> afterEscape(c);
      case SEQUENCE -> inSequence(c);
      case SKIPPING -> state = --count > 0 ? State.SKIPPING : State.GROUND;
      case STRING -> inString(c);
      case PASTE -> inPaste(c);
    }
    previous = c;
  }

  private void ground(char c) {
    if (c == ESC) {
      enter(State.ESCAPE);
    } else if (Character.isSurrogatePair(previous, c)) {
      inputs.accept(new Key(Character.toCodePoint(previous, c)).press());
    } else if (!Character.isSurrogate(c) && !(c == '\n' && previous == '\r')) {
      inputs.accept((c == '\n' ? Key.ENTER : c == '\b' ? Key.BACKSPACE : new Key(c)).press());
    }
  }

  private void afterEscape(char c) {
    switch (c) {
      case '[', 'O' -> enter(State.SEQUENCE);
      case ']', 'P', '_', '^', 'X' -> enter(State.STRING);
      default -> {
        // A slow link can bunch Esc with the next key, and losing an Esc would lose a game.
        timeOut();
        ground(c);
      }
    }
  }

  private void inSequence(char c) {
    if (c < ' ') {
      enter(State.GROUND);
      ground(c);
      return;
    }
    keep(c);
    // The Linux console sends its function keys as ESC [ [ and a letter.
    if (c < '@' || "[".contentEquals(pending)) {
      return;
    }
    String sequence = pending.toString();
    enter(sequence.equals(PASTE_START) ? State.PASTE : State.GROUND);
    if (sequence.equals("M")) {
      // A mouse report in the old form, whose three bytes would pass for keys.
      state = State.SKIPPING;
      count = 3;
    }
    Sequences.decode(sequence).ifPresent(inputs);
  }

  /** A reply to some other program's query. It ends with a bell, or with ESC and a backslash. */
  private void inString(char c) {
    if (c == 0x07 || (previous == ESC && c == '\\')) {
      enter(State.GROUND);
    }
  }

  private void inPaste(char c) {
    count = c == PASTE_END.charAt(count) ? count + 1 : c == ESC ? 1 : 0;
    if (count == 0) {
      keep(Character.isWhitespace(c) ? ' ' : c);
    } else if (count == PASTE_END.length()) {
      inputs.accept(new Input.Paste(Text.printable(pending.toString().strip())));
      enter(State.GROUND);
    }
  }

  private void keep(char c) {
    if (pending.length() < LONGEST) {
      pending.append(c);
    }
  }

  private void enter(State next) {
    state = next;
    count = 0;
    pending.setLength(0);
  }
}

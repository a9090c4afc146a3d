package cabinet.frontend.terminal;

import cabinet.api.Input;
import cabinet.api.Key;
import cabinet.api.Text;
import cabinet.render.ansi.Modes;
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
    SINGLE_SHIFT,
    SKIPPING,
    BEFORE_STRING,
    STRING,
    STRING_ESCAPE,
    PASTE
  }

  private final Consumer<Input> inputs;
  private final Runnable onAnswer;
  private final Sequences sequences = new Sequences();
  private final int escapePatienceMillis;
  private final StringBuilder pending = new StringBuilder();
  private State state = State.GROUND;
  private char previous;

  /** Characters still to skip, or characters of the paste's end marker seen so far. */
  private int count;

  /** A decoder that waits so long to tell a lone Esc from the start of a sequence. */
  public KeyDecoder(int escapePatienceMillis, Consumer<Input> inputs) {
    this(escapePatienceMillis, inputs, () -> {});
  }

  /** One that also tells when the terminal has answered {@link Modes#END_REPORTS}. */
  public KeyDecoder(int escapePatienceMillis, Consumer<Input> inputs, Runnable onAnswer) {
    this.escapePatienceMillis = escapePatienceMillis;
    this.inputs = inputs;
    this.onAnswer = onAnswer;
  }

  /** How many milliseconds to wait for the next character, or 0 for as long as it takes. */
  public int patience() {
    return switch (state) {
      case GROUND -> 0;
      case ESCAPE, BEFORE_STRING -> escapePatienceMillis;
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
      case SEQUENCE, SINGLE_SHIFT -> inSequence(c);
      case SKIPPING -> state = --count > 0 ? State.SKIPPING : State.GROUND;
      case BEFORE_STRING -> beforeString(c);
      case STRING -> inString(c);
      case STRING_ESCAPE -> afterEscapeInString(c);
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
      case '[' -> enter(State.SEQUENCE);
      case 'O' -> enter(State.SINGLE_SHIFT);
      case ']', 'P', '_', '^', 'X' -> enter(State.BEFORE_STRING);
      default -> {
        // A slow link can bunch Esc with the next key, and losing an Esc would lose a game.
        timeOut();
        ground(c);
      }
    }
  }

  private void inSequence(char c) {
    if (c < ' ') {
      abandonFor(c);
      return;
    }
    keep(c);
    // The Linux console sends its function keys as ESC [ [ and a letter.
    if (c < '@' || "[".contentEquals(pending)) {
      return;
    }
    String sequence = pending.toString();
    boolean shifted = state == State.SINGLE_SHIFT;
    enter(State.GROUND);
    if (shifted) {
      sequences.decodeShifted(sequence).forEach(inputs);
    } else if (sequence.equals(PASTE_START)) {
      enter(State.PASTE);
    } else if (sequence.equals("M")) {
      // A mouse report in the old form, whose three bytes would pass for keys.
      state = State.SKIPPING;
      count = 3;
    } else if (sequence.startsWith("?") && c == 'c') {
      onAnswer.run();
    } else {
      sequences.decode(sequence).forEach(inputs);
    }
  }

  /**
   * What begins a string is also what Alt and a key send. A string goes on at once, with a digit, a
   * sign, or the G of kitty's graphics.
   */
  private void beforeString(char c) {
    if ((c > ' ' && c < '@') || (previous == '_' && c == 'G')) {
      enter(State.STRING);
    } else {
      abandonFor(c);
    }
  }

  /** A reply to some other program's query. It ends with a bell, or with ESC and a backslash. */
  private void inString(char c) {
    if (c == 0x07) {
      enter(State.GROUND);
    } else if (c == ESC) {
      enter(State.STRING_ESCAPE);
    } else if (c < ' ') {
      abandonFor(c);
    }
  }

  private void afterEscapeInString(char c) {
    if (c == '\\') {
      enter(State.GROUND);
    } else {
      enter(State.ESCAPE);
      afterEscape(c);
    }
  }

  /** The character shows that what has begun is not going to end, and is itself a key. */
  private void abandonFor(char c) {
    enter(State.GROUND);
    ground(c);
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

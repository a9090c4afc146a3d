package cabinet.api;

/** A line of text that is being typed. It belongs to a view, never to a game's state. */
public final class LineEditor {
  private final StringBuilder text;
  private final int longest;

  public LineEditor(String start, int longest) {
    text = new StringBuilder(start);
    this.longest = longest;
  }

  public String text() {
    return text.toString();
  }

  public void clear() {
    text.setLength(0);
  }

  /** Takes a character, a paste, Backspace, or Ctrl-U, which erases the line. */
  public void handle(Input input) {
    if (input.is(Key.BACKSPACE) && !text.isEmpty()) {
      text.setLength(text.offsetByCodePoints(text.length(), -1));
    } else if (input.is(Key.control('u'))) {
      clear();
    } else if (input instanceof Input.Press(Key key) && key.isPrintable()) {
      append(key.code());
    } else if (input instanceof Input.Paste(String pasted)) {
      Text.printable(pasted).codePoints().forEach(this::append);
    }
  }

  /** Draws as much of the end of the line as fits on the canvas's first row, and a caret. */
  public void draw(Canvas canvas, Style style) {
    int start = Math.min(0, canvas.columns() - 1 - canvas.widthOf(text()));
    canvas.put(0, canvas.text(0, start, text(), style), ' ', style.inverse());
  }

  private void append(int character) {
    if (text.length() < longest) {
      text.appendCodePoint(character);
    }
  }
}

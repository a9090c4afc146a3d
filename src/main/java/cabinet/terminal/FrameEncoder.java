package cabinet.terminal;

import cabinet.api.Size;
import cabinet.frame.Frame;
import cabinet.frame.Look;
import org.jspecify.annotations.Nullable;

/**
 * Turns each frame into the bytes that change one terminal's last picture into it. The terminal
 * must be as {@link Modes#ENTER} leaves it. It may or may not turn LF into CR LF.
 */
public final class FrameEncoder {
  private final Ink ink = new Ink();
  private final Gamut gamut;
  private final Cursor cursor;
  private final Pen pen;
  private final Scroller scroller;
  private final Shifter shifter;
  private final Strokes strokes;

  /** A terminal without colour may be a VT100, which can neither insert nor delete. */
  private final boolean edits;

  private Picture picture = new Picture(new Size(0, 0));
  private @Nullable Size size;
  private boolean tracksPointer;

  public FrameEncoder(Look look) {
    edits = look.colours() != Look.Colours.NONE;
    gamut = new Gamut(look);
    cursor = new Cursor(ink, edits);
    pen = new Pen(ink, look.colours());
    scroller = new Scroller(ink, cursor);
    shifter = new Shifter(ink, cursor);
    strokes = new Strokes(cursor, pen);
  }

  /** Makes the next frame paint everything, for a terminal whose picture is no longer known. */
  public void forget() {
    size = null;
  }

  /** The bytes for a frame: none if nothing has changed. They hold until the next call. */
  public Ink encode(Frame frame) {
    ink.clear();
    boolean fresh = !frame.size().equals(size);
    if (fresh) {
      startAfresh(frame.size());
    }
    if (frame.tracksPointer() != tracksPointer || (fresh && tracksPointer)) {
      tracksPointer = frame.tracksPointer();
      ink.ascii(tracksPointer ? Modes.POINTER_ON : Modes.POINTER_OFF);
    }
    picture.want(frame.cells(), gamut);
    if (edits && !fresh) {
      scroller.scroll(picture);
      shifter.shift(picture);
    }
    strokes.print(picture);
    return ink;
  }

  private void startAfresh(Size newSize) {
    size = newSize;
    picture = new Picture(newSize);
    cursor.forget();
    pen.forget();
  }
}

package cabinet.render.ansi;

import cabinet.api.Size;
import cabinet.render.Frame;
import cabinet.render.Look;
import org.jspecify.annotations.Nullable;

/**
 * Turns each frame into the bytes that change one terminal's last picture into it. The terminal
 * must be as {@link Modes#ENTER} leaves it. It may or may not turn LF into CR LF.
 */
public final class FrameEncoder {
  private final OutputBuffer ink = new OutputBuffer();
  private final Gamut gamut;
  private final TerminalCursor cursor;
  private final TextAttributes pen;
  private final Scroller scroller;
  private final Shifter shifter;
  private final RunPrinter strokes;

  /** A terminal without colour may be a VT100, which can neither insert nor delete. */
  private final boolean edits;

  private ScreenDiff picture = new ScreenDiff(new Size(0, 0));
  private @Nullable Size size;
  private boolean tracksPointer;

  public FrameEncoder(Look look) {
    edits = look.colours() != Look.Colours.NONE;
    gamut = new Gamut(look);
    cursor = new TerminalCursor(ink, edits);
    pen = new TextAttributes(ink, look.colours());
    scroller = new Scroller(ink, cursor);
    shifter = new Shifter(ink, cursor);
    strokes = new RunPrinter(cursor, pen);
  }

  /** Makes the next frame paint everything, for a terminal whose picture is no longer known. */
  public void forget() {
    size = null;
  }

  /** The bytes for a frame: none if nothing has changed. They hold until the next call. */
  public OutputBuffer encode(Frame frame) {
    ink.clear();
    boolean fresh = !frame.hasSize(size);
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
    picture = new ScreenDiff(newSize);
    cursor.forget();
    pen.forget();
  }
}

package cabinet.frontend.terminal;

import cabinet.api.Input;
import cabinet.api.Size;
import cabinet.render.Look;
import cabinet.render.ansi.Modes;
import java.io.IOException;
import java.io.OutputStream;
import org.jline.terminal.Attributes;
import org.jline.utils.NonBlockingReader;

/** A terminal device, as JLine gives it to us on each kind of system. */
interface Tty {
  Attributes modes() throws IOException;

  void setModes(Attributes modes) throws IOException;

  Size size() throws IOException;

  Look look();

  NonBlockingReader keys();

  /** Ends the reading of keys, so that what is typed next goes to the shell. */
  void releaseKeys() throws IOException;

  OutputStream output();

  /** Turns the mouse on or off, on a device for which {@link Modes#POINTER_ON} is not enough. */
  default void trackPointer(boolean wanted) {}

  /** What a decoded input means, on a device that reports some in a way of its own. */
  default Input interpret(Input input) {
    return input;
  }

  void onResize(Runnable action);

  /** Whether Ctrl-Z can stop the program. */
  boolean hasJobControl();
}

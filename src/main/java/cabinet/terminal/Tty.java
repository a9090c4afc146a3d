package cabinet.terminal;

import cabinet.api.Size;
import cabinet.frame.Look;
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

  void onResize(Runnable action);

  /** Whether Ctrl-Z can stop the program. */
  boolean hasJobControl();
}

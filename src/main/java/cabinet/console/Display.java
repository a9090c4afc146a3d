package cabinet.console;

import cabinet.api.Size;
import cabinet.frame.Frame;
import cabinet.frame.Look;

/** Where a console's frames go. */
public interface Display {
  Size size();

  Look look();

  /** Shows a frame without waiting for any device. The frame is reused once this returns. */
  void show(Frame frame);
}

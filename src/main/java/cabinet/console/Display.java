package cabinet.console;

import cabinet.api.Size;
import cabinet.api.Sound;
import cabinet.frame.Frame;
import cabinet.frame.Look;
import java.util.Optional;
import java.util.function.Consumer;

/** Where a console's frames go. */
public interface Display {
  Size size();

  Look look();

  /** Shows a frame without waiting for any device. The frame is reused once this returns. */
  void show(Frame frame);

  /** What plays this display's sounds, if it has any. It must not wait for a device either. */
  default Optional<Consumer<Sound>> loudspeaker() {
    return Optional.empty();
  }

  /** Ticks wait for a multiple of this, so that many consoles can share each waking of a core. */
  default long grainNanos() {
    return 1;
  }

  /** Told how many nanoseconds after its time each tick began. */
  default void noteLateness(long nanos) {}
}

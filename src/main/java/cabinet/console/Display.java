package cabinet.console;

import cabinet.api.Device;
import cabinet.api.Size;
import cabinet.api.Sound;
import cabinet.render.Frame;
import cabinet.render.Look;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Where a console's frames go. */
public interface Display {
  Size size();

  Look look();

  default Device device() {
    return Device.TERMINAL;
  }

  /** Shows a frame without waiting for any device. The frame is reused once this returns. */
  void show(Frame frame);

  /** What plays this display's sounds, if it has any. It must not wait for a device either. */
  default Optional<Consumer<Sound>> loudspeaker() {
    return Optional.empty();
  }

  /** Takes the next task, or gives up at that time of {@link System#nanoTime}. */
  default <T> @Nullable T await(BlockingQueue<T> tasks, long time) throws InterruptedException {
    return tasks.poll(time - System.nanoTime(), TimeUnit.NANOSECONDS);
  }

  /** Told how many nanoseconds after its time each tick began. */
  default void noteLateness(long nanos) {}
}

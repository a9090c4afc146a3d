package cabinet.console;

import cabinet.api.Size;
import cabinet.render.Frame;
import java.util.OptionalLong;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/** Drives a console on the thread that runs it, asleep between inputs and ticks. */
public final class ConsoleLoop {
  /** A flood of input is taken in helpings, so that ticks and frames go on. */
  private static final int MOST_TASKS_A_FRAME = 256;

  /** On a machine that cannot keep up, a late tick's frame gives way if another is coming soon. */
  private static final long BEHIND_NANOS = TimeUnit.MILLISECONDS.toNanos(10);

  /** What a key has done is left for the next tick's frame to show, if that comes this soon. */
  private static final int SOON_MILLIS = 40;

  private final Console console = new Console(System::nanoTime);
  private final BlockingQueue<Consumer<Console>> inbox = new LinkedBlockingQueue<>();
  private boolean skippedLast;

  /** The console, for opening its first screens before the loop runs. */
  public Console console() {
    return console;
  }

  /** Hands the console some work, from any thread. A frame follows. */
  public void post(Consumer<Console> task) {
    inbox.add(task);
  }

  /** Runs until the console is over. However that comes about, every screen is closed and saved. */
  public void run(Display display) {
    console.plugInto(display.device());
    display.loudspeaker().ifPresent(console.speaker()::plugInto);
    try {
      Frame frame = null;
      boolean due = true;
      while (!console.isOver()) {
        Size size = display.size();
        if (frame == null || !frame.hasSize(size)) {
          frame = new Frame(size, display.look());
          console.resize(size);
        }
        if (due) {
          frame.clear();
          frame.paintFor(console.device());
          console.draw(frame.canvas());
          display.show(frame);
        }
        console.settle();
        due = work(display);
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    } finally {
      console.quit();
    }
  }

  /** Waits, and does what is due. Says whether that calls for a frame now. */
  private boolean work(Display display) throws InterruptedException {
    long wake = console.wakeAt();
    Consumer<Console> task = wake == Screen.NEVER ? inbox.take() : display.await(inbox, wake);
    for (int done = 1; task != null && !console.isOver(); done++) {
      task.accept(console);
      task = done < MOST_TASKS_A_FRAME ? inbox.poll() : null;
    }
    OptionalLong lateness = console.advance();
    lateness.ifPresent(display::noteLateness);
    if (console.isOver() || console.wakeAt() > console.after(SOON_MILLIS)) {
      return true;
    }
    if (lateness.isEmpty()) {
      return false;
    }
    skippedLast = !skippedLast && lateness.getAsLong() > BEHIND_NANOS;
    return !skippedLast;
  }
}

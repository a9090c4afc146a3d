package cabinet.console;

import cabinet.api.Size;
import cabinet.frame.Frame;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/** Drives a console on the thread that runs it, asleep between inputs and ticks. */
public final class ConsoleLoop {
  /** A flood of input is taken in helpings, so that ticks and frames go on. */
  private static final int MOST_TASKS_A_FRAME = 256;

  private final Console console = new Console(System::nanoTime);
  private final BlockingQueue<Consumer<Console>> inbox = new LinkedBlockingQueue<>();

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
    display.loudspeaker().ifPresent(console.speaker()::plugInto);
    try {
      Frame frame = null;
      while (!console.isOver()) {
        Size size = display.size();
        if (frame == null || !frame.size().equals(size)) {
          frame = new Frame(size, display.look());
          console.resize(size);
        }
        frame.clear();
        console.draw(frame.canvas());
        display.show(frame);
        work(display);
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    } finally {
      console.quit();
    }
  }

  private void work(Display display) throws InterruptedException {
    long wake = console.wakeAt();
    Consumer<Console> task =
        wake == Screen.NEVER
            ? inbox.take()
            : inbox.poll(wake - console.now(), TimeUnit.NANOSECONDS);
    for (int done = 1; task != null && !console.isOver(); done++) {
      task.accept(console);
      task = done < MOST_TASKS_A_FRAME ? inbox.poll() : null;
    }
    console.advance().ifPresent(display::noteLateness);
  }
}

package cabinet.terminal;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.util.Objects.requireNonNull;

import cabinet.frame.Frame;
import cabinet.frame.Look;
import java.io.IOException;
import java.io.OutputStream;
import java.util.concurrent.Semaphore;
import org.jspecify.annotations.Nullable;

/**
 * Writes frames to a terminal on a thread of its own, so that no tick waits for it. A terminal that
 * falls behind skips to the latest frame.
 */
final class Painter {
  private final FrameEncoder encoder;
  private final OutputStream out;
  private final Runnable onFailure;
  private final Semaphore arrivals = new Semaphore(0);
  private final Object mailbox = new Object();
  private @Nullable Frame latest;
  private @Nullable Frame painting;
  private boolean onScreen;

  Painter(Look look, OutputStream out, Runnable onFailure) {
    encoder = new FrameEncoder(look);
    this.out = out;
    this.onFailure = onFailure;
    Thread.ofPlatform().name("painter").daemon().start(this::paintForever);
  }

  @SuppressWarnings("ThreadPriorityCheck") // Only the frame's promptness rests on the yield.
  void show(Frame frame) {
    synchronized (mailbox) {
      latest = frame.copyInto(latest);
    }
    arrivals.release();
    // The painter often wakes on this very core, where it would wait for the caller's next job.
    Thread.yield();
  }

  /** Takes the screen. The next frame is painted whole. */
  synchronized void enter() {
    encoder.forget();
    if (!onScreen) {
      onScreen = true;
      send(Modes.ENTER);
    }
  }

  /** Gives the screen back as it was. Nothing is painted until it is taken again. */
  synchronized void leave() {
    if (onScreen) {
      onScreen = false;
      send(Modes.LEAVE);
    }
  }

  /** Paints the next frame whole, because a resize may have spoiled the picture. */
  synchronized void forget() {
    encoder.forget();
  }

  private void paintForever() {
    while (true) {
      arrivals.acquireUninterruptibly();
      arrivals.drainPermits();
      paint();
    }
  }

  private synchronized void paint() {
    Frame frame;
    synchronized (mailbox) {
      frame = requireNonNull(latest).copyInto(painting);
    }
    painting = frame;
    if (onScreen) {
      try {
        Ink ink = encoder.encode(frame);
        if (ink.length() > 0) {
          ink.writeTo(out);
          out.flush();
        }
      } catch (IOException e) {
        fail();
      }
    }
  }

  private void send(String modes) {
    try {
      out.write(modes.getBytes(US_ASCII));
      out.flush();
    } catch (IOException e) {
      fail();
    }
  }

  private void fail() {
    onScreen = false;
    onFailure.run();
  }
}

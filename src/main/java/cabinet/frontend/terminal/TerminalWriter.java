package cabinet.frontend.terminal;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.util.Objects.requireNonNull;

import cabinet.render.Frame;
import cabinet.render.ansi.FrameEncoder;
import cabinet.render.ansi.Modes;
import cabinet.render.ansi.OutputBuffer;
import java.io.IOException;
import java.io.OutputStream;
import java.util.concurrent.Semaphore;
import org.jspecify.annotations.Nullable;

/**
 * Writes frames to a terminal on a thread of its own, so that no tick waits for it. A terminal that
 * falls behind skips to the latest frame.
 */
final class TerminalWriter {
  private final FrameEncoder encoder;
  private final Tty tty;
  private final OutputStream out;
  private final Runnable onFailure;
  private final Semaphore arrivals = new Semaphore(0);
  private final Object mailbox = new Object();
  private @Nullable Frame latest;
  private @Nullable Frame current;
  private boolean onScreen;
  private boolean painting;

  TerminalWriter(Tty tty, Runnable onFailure) {
    this.tty = tty;
    encoder = new FrameEncoder(tty.look());
    out = tty.output();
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
      painting = true;
      send(Modes.ENTER);
    }
  }

  /** Stops painting and sends {@link Modes#END_REPORTS}. Says whether its answer is now due. */
  synchronized boolean endReports() {
    if (!painting) {
      return false;
    }
    painting = false;
    tty.trackPointer(false);
    send(Modes.END_REPORTS);
    return onScreen;
  }

  /** Gives the screen back as it was, after {@link #endReports}. */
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
      frame = requireNonNull(latest).copyInto(current);
    }
    current = frame;
    if (painting) {
      try {
        tty.trackPointer(frame.tracksPointer());
        OutputBuffer ink = encoder.encode(frame);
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
    painting = false;
    onFailure.run();
  }
}

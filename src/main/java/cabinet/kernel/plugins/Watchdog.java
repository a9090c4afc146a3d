package cabinet.kernel.plugins;

import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/**
 * Stops a plug-in's code when one call into it takes too long. Java cannot stop a thread, so {@link
 * PluginLoader} makes that code call {@link #check} wherever it could go round again.
 */
public final class Watchdog {
  private static final long SECONDS = 2;
  private static final Set<Thread> BLOWN = ConcurrentHashMap.newKeySet();
  private static final ScheduledThreadPoolExecutor TIMER =
      new ScheduledThreadPoolExecutor(1, Thread.ofPlatform().name("fuse").daemon().factory());

  static {
    TIMER.setRemoveOnCancelPolicy(true);
  }

  /** What a loop is stopped with. A game that catches it meets another at once. */
  static final class EndlessLoop extends RuntimeException {
    EndlessLoop() {
      super("one call took over " + SECONDS + " seconds, so it is probably a loop that never ends");
    }
  }

  private final Thread thread = Thread.currentThread();
  private boolean returned;

  private Watchdog() {}

  public static void check() {
    if (!BLOWN.isEmpty() && BLOWN.contains(Thread.currentThread())) {
      throw new EndlessLoop();
    }
  }

  static void run(Runnable code) {
    call(() -> {
      code.run();
      return code;
    });
  }

  static <T> T call(Supplier<T> code) {
    Watchdog watchdog = new Watchdog();
    Future<?> timer = TIMER.schedule(watchdog::blow, SECONDS, TimeUnit.SECONDS);
    try {
      return code.get();
    } catch (OutOfMemoryError e) {
      throw new IllegalStateException("it has used up all the memory", e);
    } finally {
      timer.cancel(false);
      watchdog.reset();
    }
  }

  /** The interruption is for a game that sleeps or waits. */
  private synchronized void blow() {
    if (!returned) {
      BLOWN.add(thread);
      thread.interrupt();
    }
  }

  private synchronized void reset() {
    returned = true;
    if (BLOWN.remove(thread)) {
      Thread.interrupted();
    }
  }
}

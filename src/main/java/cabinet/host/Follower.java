package cabinet.host;

import cabinet.accounts.Credential;
import cabinet.accounts.Player;
import cabinet.accounts.RateLimiter;
import cabinet.api.Refusal;
import cabinet.engine.recording.Batch;
import cabinet.kernel.FollowedRun;
import cabinet.kernel.Kernel;
import cabinet.kernel.saving.StoreFailure;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.time.InstantSource;
import java.util.Optional;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;

/** A page that is playing a game itself, and the run with which the host follows it. */
public final class Follower extends Client {
  /** The page's end of it. */
  public interface Page {
    void report(Report report);

    void close(Transport.Parting parting, String message);
  }

  /**
   * What the page is told at first, and after each batch.
   *
   * @param hash that of the stored state; only the first report has it
   * @param isWatched whether somebody wants each tick as it is played
   * @param hasDiverged whether the page must keep its game apart, since the host cannot follow it
   */
  public record Report(
      long saved,
      @Nullable String hash,
      boolean isWatched,
      boolean isFailing,
      boolean hasDiverged) {}

  private final Kernel kernel;
  private final long pid;
  private final FollowedRun run;
  private final Page page;
  private final String address;
  private final RateLimiter batches;
  private final ReentrantLock lock = new ReentrantLock();
  private volatile long lastBatch = System.nanoTime();
  private boolean closed = true;

  public Follower(
      Host host, Player player, Credential credential, long pid, String address, Page page) {
    super(host, player, Optional.of(credential));
    this.pid = pid;
    this.page = page;
    this.address = address;
    kernel = host.kernelFor(player);
    run = new FollowedRun(kernel, pid, InstantSource.system());
    batches =
        new RateLimiter(
            5 * host.limits().inputsPerSecond(), Duration.ofSeconds(5), System::nanoTime);
  }

  /**
   * Saves and ends whatever is following one of a player's runs, such as a page that was cut off.
   */
  public static void release(Host host, long player, long pid) {
    dismissAll(
        host.clientsOf(player).stream()
            .filter(client -> client instanceof Follower other && other.pid == pid)
            .toList(),
        Transport.Parting.COME_BACK,
        "");
  }

  /** Tells the page where the run stands. Like {@link #take}, it may wait for the disk. */
  public void open() {
    release(host, player.id(), pid);
    lock.lock();
    try {
      closed = false;
      host.add(this);
    } finally {
      lock.unlock();
    }
    guarded(() -> {
      FollowedRun.Mark mark = run.mark();
      page.report(new Report(mark.ticks(), mark.hash(), feed.hasAudience(), false, false));
    });
  }

  public void take(ByteBuffer message) {
    lastBatch = System.nanoTime();
    guarded(() -> {
      if (!batches.take(1)) {
        throw new Refusal("Too much input came too fast.");
      }
      boolean resting = run.take(Batch.read(message));
      run.machine().ifPresent(feed::show);
      if (resting) {
        run.putDown();
        feed.end();
      }
      report();
    });
  }

  @Override
  public String via() {
    return "web";
  }

  @Override
  public String address() {
    return address;
  }

  @Override
  public void nudge() {
    Thread.ofVirtual().start(() -> guarded(this::report));
  }

  @Override
  public void dismiss(Transport.Parting parting, String message) {
    Thread.ofVirtual().start(() -> guarded(() -> close(parting, message)));
  }

  /** A page that has nothing to send comes back when it has. */
  @Override
  void inspect() {
    if (System.nanoTime() - lastBatch > host.limits().stall().toNanos()) {
      dismiss(Transport.Parting.COME_BACK, "");
    }
  }

  private void report() {
    page.report(
        new Report(
            run.storedTicks(), null, feed.hasAudience(), kernel.trouble().isPresent(), false));
  }

  private void guarded(Runnable work) {
    lock.lock();
    try {
      if (!closed) {
        work.run();
      }
    } catch (FollowedRun.Diverged apart) {
      page.report(new Report(run.storedTicks(), null, false, false, true));
      close(Transport.Parting.QUIT, apart.getMessage());
    } catch (StoreFailure failure) {
      close(Transport.Parting.COME_BACK, StoreFailure.IN_PUBLIC);
    } catch (RuntimeException fault) {
      close(
          Transport.Parting.REFUSED,
          fault instanceof Refusal refusal
              ? refusal.getMessage()
              : "That was not a game's commands.");
    } finally {
      lock.unlock();
    }
  }

  private void close(Transport.Parting parting, String message) {
    if (!closed) {
      closed = true;
      try {
        run.putDown();
      } finally {
        page.close(parting, leave(kernel, message));
      }
    }
  }
}

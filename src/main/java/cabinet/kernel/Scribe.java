package cabinet.kernel;

import cabinet.api.Refusal;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Writes every run's progress on a thread of its own, so that no tick waits for the disk. All that
 * is waiting goes into one transaction. What cannot be written is kept and tried again.
 */
public final class Scribe {
  private static final long RETRY_MILLIS = 1000;

  private record Page(Journal journal, Progress progress) {}

  private final Store store;
  private final Duration gathering;
  private final LongConsumer commits;
  private final ReentrantLock lock = new ReentrantLock();
  private final Condition work = lock.newCondition();
  private final Condition attempted = lock.newCondition();
  private final List<Page> waiting = new ArrayList<>();
  private long submitted;
  private long written;
  private long attempts;
  private long lastFailedAttempt;
  private boolean hurry;
  private boolean running;
  private volatile @Nullable String trouble;

  public Scribe(Store store) {
    this(store, Duration.ZERO, _ -> {});
  }

  /**
   * A scribe that gathers pages for a while unless somebody is waiting, and reports commits'
   * nanoseconds.
   */
  public Scribe(Store store, Duration gathering, LongConsumer commits) {
    this.store = store;
    this.gathering = gathering;
    this.commits = commits;
  }

  /** Why some progress is not on disk, while that is so. */
  public Optional<String> trouble() {
    return Optional.ofNullable(trouble);
  }

  void submit(Journal journal, Progress progress) {
    lock.lock();
    try {
      waiting.add(new Page(journal, progress));
      submitted++;
      if (!running) {
        running = true;
        Thread.ofPlatform().name("scribe").daemon().start(this::work);
      }
      if (waiting.size() == 1) {
        work.signal();
      }
    } finally {
      lock.unlock();
    }
  }

  /** Waits until all that was submitted is on disk, or a new attempt has failed. Says which. */
  public boolean flush() {
    lock.lock();
    try {
      long wanted = submitted;
      long earlierAttempts = attempts;
      while (written < wanted && lastFailedAttempt <= earlierAttempts) {
        hurry = true;
        work.signal();
        attempted.awaitUninterruptibly();
      }
      return written >= wanted;
    } finally {
      lock.unlock();
    }
  }

  private void work() {
    try {
      while (true) {
        List<Page> batch = awaitBatch();
        settle(batch.size(), attempt(batch));
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private List<Page> awaitBatch() throws InterruptedException {
    lock.lock();
    try {
      long rest =
          trouble == null ? gathering.toNanos() : TimeUnit.MILLISECONDS.toNanos(RETRY_MILLIS);
      while (rest > 0 && !hurry) {
        rest = work.awaitNanos(rest);
      }
      while (waiting.isEmpty()) {
        work.await();
      }
      hurry = false;
      attempts++;
      return List.copyOf(waiting);
    } finally {
      lock.unlock();
    }
  }

  /** Writes a batch, and returns what went wrong, if anything did. */
  private Optional<String> attempt(List<Page> batch) {
    Map<Journal, List<Progress>> byRun = new LinkedHashMap<>();
    for (Page page : batch) {
      byRun.computeIfAbsent(page.journal(), _ -> new ArrayList<>()).add(page.progress());
    }
    List<Runnable> receipts = new ArrayList<>();
    long began = System.nanoTime();
    try {
      store.write(
          writer -> byRun.forEach((journal, pages) -> receipts.add(journal.write(writer, pages))));
    } catch (RuntimeException | LinkageError failure) {
      return Optional.of(
          failure instanceof Refusal refusal ? refusal.getMessage() : failure.toString());
    }
    commits.accept(System.nanoTime() - began);
    receipts.forEach(Runnable::run);
    return Optional.empty();
  }

  private void settle(int pages, Optional<String> failure) {
    lock.lock();
    try {
      trouble = failure.orElse(null);
      if (failure.isPresent()) {
        lastFailedAttempt = attempts;
      } else {
        waiting.subList(0, pages).clear();
        written += pages;
      }
      attempted.signalAll();
    } finally {
      lock.unlock();
    }
  }
}

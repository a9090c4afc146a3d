package cabinet.kernel.saving;

import static java.util.Objects.requireNonNull;

import cabinet.api.Refusal;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.LongConsumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Writes every run's progress on a thread of its own, so that no tick waits for the disk. All that
 * is waiting goes into one transaction. A run that cannot be written is kept and tried again, apart
 * from the others.
 */
public final class SaveQueue {
  private static final long RETRY_NANOS = TimeUnit.SECONDS.toNanos(1);
  private static final long MOST_BYTES = 64 << 20;

  /** A run with something to write. */
  private static final class Entry {
    /** The last attempt that has dealt with it, for better or worse. */
    long attempt;

    @Nullable String trouble;
    boolean isAwaited;
  }

  private final RunStore store;
  private final Duration gathering;
  private final LongConsumer commits;
  private final long mostBytes;
  private final ReentrantLock lock = new ReentrantLock();
  private final Condition work = lock.newCondition();
  private final Condition attempted = lock.newCondition();
  private final Map<PendingSave, Entry> waiting = new LinkedHashMap<>();
  private long attempts;
  private long retryAt;
  private boolean hurry;
  private boolean running;
  private volatile boolean full;
  private volatile Map<Long, String> troubleByPlayer = Map.of();

  public SaveQueue(RunStore store) {
    this(store, Duration.ZERO, _ -> {});
  }

  /**
   * A save queue that gathers for a while unless somebody is waiting, and reports commits'
   * nanoseconds.
   */
  public SaveQueue(RunStore store, Duration gathering, LongConsumer commits) {
    this(store, gathering, commits, MOST_BYTES);
  }

  SaveQueue(RunStore store, Duration gathering, LongConsumer commits, long mostBytes) {
    this.store = store;
    this.gathering = gathering;
    this.commits = commits;
    this.mostBytes = mostBytes;
  }

  /** Why somebody's progress is not on disk, while that is so. */
  public Optional<String> trouble() {
    return troubleByPlayer.values().stream().findFirst();
  }

  public Optional<String> trouble(long player) {
    return Optional.ofNullable(troubleByPlayer.get(player));
  }

  /** Whether so much is unsaved that no further run should begin. */
  public boolean isFull() {
    return full;
  }

  void submit(PendingSave pending, Progress progress) {
    lock.lock();
    try {
      pending.add(progress);
      if (!running) {
        running = true;
        Thread.ofPlatform().name("saver").daemon().start(this::work);
      }
      // While the thread is gathering for others, a newcomer need not wake it.
      if (waiting.putIfAbsent(pending, new Entry()) == null
          && (waiting.size() == 1 || !troubleByPlayer.isEmpty())) {
        work.signal();
      }
    } finally {
      lock.unlock();
    }
  }

  /** Waits until all that was submitted is on disk, or a new attempt has failed. Says which. */
  public boolean flush() {
    return flush(_ -> true);
  }

  /** The same for some runs alone. */
  public boolean flush(Predicate<PendingSave> wanted) {
    lock.lock();
    try {
      long earlier = attempts;
      Map<PendingSave, Entry> awaited = new HashMap<>();
      waiting.forEach((pending, entry) -> {
        if (wanted.test(pending)) {
          awaited.put(pending, entry);
          entry.isAwaited = true;
        }
      });
      while (awaited.entrySet().stream()
          .anyMatch(run ->
              run.getValue().equals(waiting.get(run.getKey()))
                  && run.getValue().attempt <= earlier)) {
        hurry = true;
        work.signal();
        attempted.awaitUninterruptibly();
      }
      return awaited.values().stream().allMatch(entry -> entry.trouble == null);
    } finally {
      lock.unlock();
    }
  }

  private void work() {
    try {
      while (true) {
        List<PendingSave.Batch> sound = new ArrayList<>();
        List<PendingSave.Batch> troubled = new ArrayList<>();
        awaitWork(sound, troubled);
        attempt(sound);
        attempt(troubled);
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private void awaitWork(List<PendingSave.Batch> sound, List<PendingSave.Batch> troubled)
      throws InterruptedException {
    lock.lock();
    try {
      long start = System.nanoTime();
      while (waiting.isEmpty() || (!hurry && nextAttempt(start) - System.nanoTime() > 0)) {
        if (waiting.isEmpty()) {
          work.await();
        } else {
          var _ = work.awaitNanos(nextAttempt(start) - System.nanoTime());
        }
      }
      hurry = false;
      attempts++;
      keepWithinBounds();
      boolean retrying = retryAt - System.nanoTime() <= 0;
      waiting.forEach((pending, entry) -> {
        if (entry.trouble == null || entry.isAwaited || retrying) {
          (entry.trouble == null ? sound : troubled).add(pending.batch());
        }
        entry.isAwaited = false;
      });
    } finally {
      lock.unlock();
    }
  }

  private long nextAttempt(long start) {
    return waiting.values().stream().anyMatch(entry -> entry.trouble == null)
        ? start + gathering.toNanos()
        : retryAt;
  }

  /** The longest backlogs give way first. Their games go on from their last snapshots. */
  private void keepWithinBounds() {
    long bytes = waiting.keySet().stream().mapToLong(PendingSave::weight).sum();
    if (bytes > mostBytes) {
      for (PendingSave pending :
          waiting.keySet().stream()
              .sorted(Comparator.comparingLong(PendingSave::weight).reversed())
              .toList()) {
        if (bytes > mostBytes / 2) {
          bytes -= pending.weight();
          pending.shorten();
          bytes += pending.weight();
        }
      }
    }
    full = bytes > mostBytes;
  }

  /** Unless the whole store has failed, a batch that fails is halved until the culprit is alone. */
  private void attempt(List<PendingSave.Batch> batches) {
    if (batches.isEmpty()) {
      return;
    }
    long began = System.nanoTime();
    try {
      store.write(writer -> batches.forEach(batch -> batch.write(writer)));
    } catch (RuntimeException | LinkageError failure) {
      if (batches.size() == 1
          || (failure instanceof StoreFailure general
              && general.kind() != StoreFailure.Kind.REJECTED)) {
        settle(
            batches,
            Optional.of(
                failure instanceof Refusal refusal ? refusal.getMessage() : failure.toString()));
      } else {
        attempt(batches.subList(0, batches.size() / 2));
        attempt(batches.subList(batches.size() / 2, batches.size()));
      }
      return;
    }
    commits.accept(System.nanoTime() - began);
    settle(batches, Optional.empty());
  }

  private void settle(List<PendingSave.Batch> batches, Optional<String> failure) {
    lock.lock();
    try {
      for (PendingSave.Batch batch : batches) {
        Entry entry = requireNonNull(waiting.get(batch.pending()));
        entry.attempt = attempts;
        entry.trouble = failure.orElse(null);
        if (failure.isPresent()) {
          retryAt = System.nanoTime() + RETRY_NANOS;
        } else {
          batch.commit();
        }
        if (batch.pending().countUnwritten() == 0) {
          waiting.remove(batch.pending());
        }
      }
      Map<Long, String> troubles = new HashMap<>();
      waiting.forEach((pending, entry) ->
          Optional.ofNullable(entry.trouble)
              .ifPresent(cause -> troubles.put(pending.player(), cause)));
      troubleByPlayer = troubles;
      full &= !troubles.isEmpty();
      attempted.signalAll();
    } finally {
      lock.unlock();
    }
  }
}

package cabinet.storage.sqlite.database;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * Moves what has been committed from the log into the file, so that little ever rides on the log.
 * The log is emptied too: the start of an old one, played again, would put old pages among new.
 */
final class Checkpointer {
  private static final long DELAY_MILLIS = 1000;

  private final LazyConnection writer;
  private final AtomicBoolean scheduled = new AtomicBoolean();

  Checkpointer(LazyConnection writer) {
    this.writer = writer;
  }

  void soon() {
    if (!scheduled.getAndSet(true)) {
      CompletableFuture.delayedExecutor(
              DELAY_MILLIS, TimeUnit.MILLISECONDS, Thread.ofVirtual()::start)
          .execute(() -> {
            scheduled.set(false);
            now();
          });
    }
  }

  /** It waits for no reader, since saving would then wait for it. */
  void now() {
    writer.ifOpen(sql -> {
      try {
        long patience = sql.number("PRAGMA busy_timeout");
        sql.script("PRAGMA busy_timeout = 0");
        try {
          if (sql.number("PRAGMA wal_checkpoint(TRUNCATE)") != 0) {
            soon();
          }
        } finally {
          sql.script("PRAGMA busy_timeout = " + patience);
        }
      } catch (Sql.Failure failure) {
        // The commits are safe in the log, and the next write reports a disk that is failing.
      }
    });
  }
}

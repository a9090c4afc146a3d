package cabinet.storage.sqlite.database;

import cabinet.kernel.KernelStorage;
import cabinet.kernel.saving.StoreFailure;
import cabinet.storage.DataFolder;
import cabinet.storage.sqlite.backup.AutomaticBackups;
import cabinet.storage.sqlite.repair.DatabaseRepair;
import cabinet.storage.sqlite.repair.Inspection;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A folder's database, with one connection to read and one to write, so that a read never waits for
 * a commit. Work that meets damage has the file repaired, and is done again.
 */
public final class Database implements AutoCloseable {
  /** An error that does not look like damage has the whole file inspected at most this often. */
  private static final long SUSPICION_NANOS = TimeUnit.MINUTES.toNanos(1);

  private final DataFolder folder;
  private final Schema schema;
  private final DatabaseOpener opener;
  private final LazyConnection reader;
  private final LazyConnection writer;
  private final Checkpointer checkpointer;
  private volatile @Nullable PinnedDatabase pinned;
  private volatile long nextSuspicion = System.nanoTime();
  private volatile boolean opened;
  private volatile boolean written;

  public Database(DataFolder folder, Schema schema) {
    this.folder = folder;
    this.schema = schema;
    opener = new DatabaseOpener(folder, schema);
    reader = new LazyConnection(folder.database(), this::open, Optional.of(opener::openToRead));
    writer = new LazyConnection(folder.database(), this::open, Optional.empty());
    checkpointer = new Checkpointer(writer);
  }

  public <T> T read(Function<Sql, T> query) {
    return explaining(() -> repairing(() -> reader.use(query)));
  }

  /**
   * Reads on a connection of its own, for as long as it takes. Damage is reported, not repaired.
   */
  public <T> T readAside(Function<Sql, T> query) {
    return explaining(() -> aside(query));
  }

  /** Does the work in one transaction, which is on disk when this returns. */
  public <T> T write(Function<Sql, T> work) {
    T result = explaining(() -> repairing(() -> commit(work)));
    checkpointer.soon();
    return result;
  }

  /** Writes something that no repair may undo: to the automatic backups too, and past the log. */
  public <T> T writeForGood(Function<Sql, T> work) {
    explaining(() -> repairing(() -> writer.use(sql -> sql)));
    return explaining(() ->
        backups()
            .changing(
                work,
                () -> {
                  T result = write(work);
                  checkpoint();
                  return result;
                }));
  }

  public void checkpoint() {
    checkpointer.now();
  }

  /** Looks for damage and repairs it. Says whether there was any. */
  public boolean inspect(KernelStorage.Depth depth) {
    return isDamaged(depth) && explaining(this::repair);
  }

  public boolean isDamaged(KernelStorage.Depth depth) {
    return folder.database().exists() && explaining(() -> findsDamage(depth));
  }

  /** From now on, only this database will do, whatever happens to its folder. */
  public void pin() {
    pinned = explaining(() -> new PinnedDatabase(folder, schema, read(Metadata::of)));
  }

  /** Upgrades a file that needs it, without opening one that does not. */
  public void upgrade() {
    explaining(() -> opener.awaitsUpgrade() && repairing(() -> writer.use(_ -> true)));
  }

  /** Takes an automatic backup, if one is due and this process has written anything. */
  public void backUpIfDue() {
    if (written && explaining(() -> backups().isDue())) {
      inspect(KernelStorage.Depth.EVERYTHING);
      explaining(() -> backups().takeIfDue(this));
    }
  }

  public boolean hasBeenOpened() {
    return opened;
  }

  @Override
  public void close() {
    reader.close();
    writer.close();
  }

  private AutomaticBackups backups() {
    return new AutomaticBackups(folder, schema);
  }

  private Sql open(Optional<Sql> earlier) throws IOException {
    PinnedDatabase only = pinned;
    Sql sql = only == null ? opener.open() : only.open(opener, earlier);
    opened = true;
    return sql;
  }

  private <T> T commit(Function<Sql, T> work) throws IOException {
    synchronized (writer) {
      while (true) {
        T result =
            writer.use(sql ->
                sql.transaction(() -> {
                  sql.update("UPDATE metadata SET commits = commits + 1");
                  return work.apply(sql);
                }));
        // A file that was set aside meanwhile may have been read for the last time.
        if (writer.isCurrent()) {
          writer.ifOpen(sql -> noteCommit(Metadata.of(sql)));
          written = true;
          return result;
        }
      }
    }
  }

  private void noteCommit(Metadata committed) {
    CommitMarker.write(folder, committed);
    Optional.ofNullable(pinned).ifPresent(only -> only.noteCommit(committed));
  }

  private <T> T aside(Function<Sql, T> query) throws IOException {
    LazyConnection own =
        new LazyConnection(folder.database(), this::open, Optional.of(opener::openToRead));
    try {
      return own.use(query);
    } finally {
      own.close();
    }
  }

  private <T> T repairing(FolderLock.Work<T> work) throws IOException {
    try {
      return work.run();
    } catch (Sql.Failure failure) {
      if (failure.obstacle().isPresent() || !(failure.isDamage() || maySuspect())) {
        throw failure;
      }
      // Finding nothing wrong is no reason to give up: somebody else may have repaired it.
      if (findsDamage(KernelStorage.Depth.EVERYTHING)) {
        repair();
      }
      return work.run();
    }
  }

  private boolean maySuspect() {
    boolean due = System.nanoTime() - nextSuspicion >= 0;
    if (due) {
      nextSuspicion = System.nanoTime() + SUSPICION_NANOS;
    }
    return due;
  }

  private boolean findsDamage(KernelStorage.Depth depth) throws IOException {
    try {
      return aside(sql -> new Inspection(schema, sql).findsDamage(depth));
    } catch (Sql.Failure failure) {
      if (failure.obstacle().isPresent()) {
        throw failure;
      }
      return true;
    }
  }

  private boolean repair() throws IOException {
    // Windows renames no file that is open.
    close();
    try {
      return FolderLock.DATABASE.holding(
          folder, () -> new DatabaseRepair(folder, schema).runIfNeeded());
    } catch (IOException | Sql.Failure e) {
      throw new StoreFailure(
          StoreFailure.Kind.UNAVAILABLE,
          "The saves file is damaged, and repairing it needs a disk with room that can be written: "
              + folder.path(),
          e);
    }
  }

  private <T> T explaining(FolderLock.Work<T> work) {
    try {
      return work.run();
    } catch (IOException | UncheckedIOException e) {
      throw new StoreFailure(
          StoreFailure.Kind.UNAVAILABLE, "The data folder cannot be written: " + folder.path(), e);
    } catch (Sql.Failure failure) {
      String cause =
          failure
              .obstacle()
              .orElse(
                  failure.isDamage()
                      ? "The saves file is damaged"
                      : "The saves cannot be used (" + failure.getMessage() + ")");
      throw new StoreFailure(
          failure.obstacle().isPresent()
              ? StoreFailure.Kind.UNAVAILABLE
              : StoreFailure.Kind.REJECTED,
          cause + ": " + folder.path(),
          failure);
    }
  }
}

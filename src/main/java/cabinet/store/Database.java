package cabinet.store;

import cabinet.kernel.StoreFailure;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteErrorCode;

/**
 * The SQLite file, with one connection to read and one to write, so that a read never waits for a
 * commit. Each is opened when it is needed and dropped when it fails, so that work resumes by
 * itself once a full or read-only disk is put right. Work that meets damage has the file mended,
 * and is done again.
 */
final class Database implements AutoCloseable {
  static final String FILE = "cabinet.db";

  private static final int PATIENCE_MILLIS = 5000;

  /** Only one thread of a JVM may hold a file lock. */
  private static final ReentrantLock PREPARING = new ReentrantLock();

  private final DataFolder folder;
  private final List<String> migrations;
  private final Line reader = new Line();
  private final Line writer = new Line();
  private final AtomicReference<@Nullable String> notice = new AtomicReference<>();

  Database(DataFolder folder, List<String> migrations) {
    this.folder = folder;
    this.migrations = migrations;
  }

  <T> T read(Function<Sql, T> query) {
    return reader.use(query);
  }

  /** Does the work in one transaction, which is on disk when this returns. */
  <T> T write(Function<Sql, T> work) {
    return writer.use(sql ->
        transaction(
            sql,
            _ -> {
              if (Mender.isUnderWay(sql)) {
                throw new Sql.Failure(SQLiteErrorCode.SQLITE_CORRUPT.code);
              }
              return work.apply(sql);
            }));
  }

  Optional<String> takeNotice() {
    return Optional.ofNullable(notice.getAndSet(null));
  }

  @Override
  public void close() {
    reader.close();
    writer.close();
  }

  /** A failure needs no rollback here: it closes the connection, which rolls back. */
  private static <T> T transaction(Sql sql, Function<Sql, T> work) {
    sql.update("BEGIN IMMEDIATE");
    T result = work.apply(sql);
    sql.update("COMMIT");
    return result;
  }

  private Sql open() throws IOException {
    Sql sql = connect();
    try {
      if (isCurrent(sql)) {
        return sql;
      }
    } catch (RuntimeException e) {
      if (!isDamage(e)) {
        sql.close();
        throw e;
      }
    }
    sql.close();
    prepare();
    return connect();
  }

  /**
   * Makes, upgrades, mends or replaces the file, while other consoles that want to do the same
   * wait.
   */
  private void prepare() throws IOException {
    PREPARING.lock();
    try (FileChannel turn =
            FileChannel.open(folder.privateFile("cabinet.lock"), StandardOpenOption.WRITE);
        var _ = turn.lock()) {
      Mender mender = new Mender(folder, migrations);
      try {
        mendIfNeeded(mender);
        migrate();
      } catch (Sql.Failure e) {
        if (!e.isDamage()) {
          throw e;
        }
        notice.set(mender.setAside());
        migrate();
        try (Sql sql = connect()) {
          // A game that is being played has an id from the old file, which no new run may be given.
          sql.update("INSERT INTO sqlite_sequence VALUES ('runs', unixepoch())");
        }
      }
    } finally {
      PREPARING.unlock();
    }
  }

  private void mendIfNeeded(Mender mender) throws IOException {
    try (Sql sql = connect()) {
      if (knownVersionOf(sql) > 0 && Mender.isNeeded(sql)) {
        notice.set(mender.mend(sql));
      }
    }
  }

  private void migrate() throws IOException {
    try (Sql sql = connect()) {
      if (!isCurrent(sql)) {
        sql.script("PRAGMA journal_mode = WAL");
        transaction(
            sql,
            _ -> {
              Schema.migrate(sql, migrations);
              return sql;
            });
      }
    }
  }

  private Sql connect() throws IOException {
    SQLiteConfig config = new SQLiteConfig();
    config.setBusyTimeout(PATIENCE_MILLIS);
    config.setGetGeneratedKeys(false);
    config.enforceForeignKeys(true);
    // Commits are synced in full, which is SQLite's own default.
    return Sql.open(folder.privateFile(FILE), config);
  }

  /** What tells the file from another that has been given its name. */
  private @Nullable Object identity() throws IOException {
    return Files.readAttributes(folder.privateFile(FILE), BasicFileAttributes.class).fileKey();
  }

  private int knownVersionOf(Sql sql) {
    int version = Schema.versionOf(sql);
    if (version > migrations.size()) {
      throw new StoreFailure(
          "The saves in "
              + folder.path()
              + " were made by a newer Cabinet, and have been left untouched. Upgrade Cabinet to open them.");
    }
    return version;
  }

  private boolean isCurrent(Sql sql) {
    int version = knownVersionOf(sql);
    // Reading the list of tables shows up damage that the file's header does not.
    return sql.number("SELECT count(*) FROM sqlite_schema") > 0
        && version == migrations.size()
        && isInWalMode(sql);
  }

  /** A restored backup is not, until it has been opened once. */
  private static boolean isInWalMode(Sql sql) {
    return sql.list("PRAGMA journal_mode", row -> row.getString(1)).contains("wal");
  }

  private static boolean isDamage(RuntimeException e) {
    return e instanceof Sql.Failure failure && failure.isDamage();
  }

  private StoreFailure explain(Sql.Failure failure) {
    String cause =
        switch (SQLiteErrorCode.getErrorCode(failure.code())) {
          case SQLITE_FULL -> "The disk is full";
          case SQLITE_IOERR -> "The disk is full or failing";
          case SQLITE_READONLY, SQLITE_CANTOPEN, SQLITE_PERM -> "The data folder cannot be written";
          case SQLITE_BUSY, SQLITE_LOCKED -> "Another program has locked the saves";
          case SQLITE_CORRUPT, SQLITE_NOTADB -> "The saves file is damaged";
          default -> "The saves cannot be used (" + failure.getMessage() + ")";
        };
    return new StoreFailure(cause + ": " + folder.path(), failure);
  }

  /** One connection, and the queue for it. */
  private final class Line {
    private @Nullable Sql sql;

    private @Nullable Object file;

    synchronized <T> T use(Function<Sql, T> work) {
      try {
        try {
          return work.apply(connection());
        } catch (Sql.Failure failure) {
          if (!failure.isDamage()) {
            throw failure;
          }
          close();
          prepare();
          return work.apply(connection());
        }
      } catch (IOException e) {
        throw new StoreFailure("The data folder cannot be written: " + folder.path(), e);
      } catch (RuntimeException e) {
        close();
        throw e instanceof Sql.Failure failure ? explain(failure) : e;
      }
    }

    /** Another console may have set the file aside, and then nothing more must go into it. */
    private Sql connection() throws IOException {
      if (sql == null || !Objects.equals(file, identity())) {
        close();
        sql = open();
        file = identity();
      }
      return sql;
    }

    synchronized void close() {
      Sql closing = sql;
      sql = null;
      if (closing != null) {
        closing.close();
      }
    }
  }
}

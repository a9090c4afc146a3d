package cabinet.storage.sqlite.database;

import cabinet.kernel.KernelStorage;
import cabinet.kernel.saving.StoreFailure;
import cabinet.storage.DataFolder;
import cabinet.storage.sqlite.backup.AddedGames;
import cabinet.storage.sqlite.backup.AutomaticBackups;
import cabinet.storage.sqlite.repair.DatabaseRepair;
import cabinet.storage.sqlite.repair.Inspection;
import cabinet.storage.sqlite.repair.WriteAheadLog;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.util.Optional;
import org.sqlite.SQLiteErrorCode;

/** Connects to a folder's database, after doing whatever it needs to be fit for use. */
public record DatabaseOpener(DataFolder folder, Schema schema) {
  /** Long enough for another process that is only having a look. */
  private static final int ALONE_MILLIS = 500;

  Sql open() throws IOException {
    // SQLite would give the log the file's mode, which would outlast the file's being put right.
    if (file().exists() && !Files.isWritable(file().path())) {
      throw new AccessDeniedException(file().path().toString());
    }
    if (looksReady()) {
      Optional<CommitMarker> marker = CommitMarker.read(folder);
      Sql sql = file().connect();
      boolean ready = false;
      try {
        ready = isReady(sql, marker);
      } finally {
        if (!ready) {
          sql.close();
        }
      }
      if (ready) {
        return sql;
      }
    }
    return FolderLock.DATABASE.holding(
        folder,
        () -> {
          prepare();
          return file().connect();
        });
  }

  /** What can be read while nothing can be written. An old database is upgraded in memory. */
  Sql openToRead() {
    try (Sql sql = file().connectToRead()) {
      requireKnown(sql);
      if (Schema.versionOf(sql) == schema.version()) {
        return file().connectToRead();
      }
    }
    Sql copy = file().copyToMemory();
    schema.migrate(copy, schema.version());
    return copy;
  }

  /** Whether the file is there, but is from an older release or is a backup. This is quick. */
  boolean awaitsUpgrade() throws IOException {
    return !file().isEmpty()
        && file()
            .header()
            .filter(header -> header.isBackup() || header.version() < schema.version())
            .isPresent();
  }

  /** A connection that no other process shares the file with, or nothing while one does. */
  public Optional<Sql> connectAlone() {
    Sql sql = file().connect();
    try {
      sql.script(
          "PRAGMA busy_timeout = "
              + ALONE_MILLIS
              + "; PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT");
      return Optional.of(sql);
    } catch (Sql.Failure failure) {
      sql.close();
      if (failure.code() != SQLiteErrorCode.SQLITE_BUSY) {
        throw failure;
      }
      return Optional.empty();
    }
  }

  void requireKnown(Sql sql) {
    if (schema.isOlderThan(sql)) {
      throw new StoreFailure(
          StoreFailure.Kind.TOO_NEW,
          "The saves in "
              + folder.path()
              + " were made by a newer Cabinet, and have been left untouched. Upgrade Cabinet to open them.");
    }
  }

  private DatabaseFile file() {
    return folder.database();
  }

  private boolean looksReady() throws IOException {
    return !file().isEmpty()
        && file()
            .header()
            .map(header ->
                header.isSound() && !hasForeignLog(header) && header.version() >= schema.version())
            .orElse(true);
  }

  /** A backup has been copied over a file that had a log. SQLite would play that onto it. */
  private boolean hasForeignLog(Header header) {
    return !header.isLogged() && Files.exists(file().log());
  }

  private boolean isReady(Sql sql, Optional<CommitMarker> marker) throws IOException {
    requireKnown(sql);
    if (Schema.versionOf(sql) != schema.version() || isBackup(sql)) {
      return false;
    }
    Metadata metadata = Metadata.of(sql);
    return marker.filter(last -> last.isAheadOf(metadata)).isEmpty()
        && isLogged(sql) == wantsLog(metadata);
  }

  private void prepare() throws IOException {
    DatabaseRepair repair = new DatabaseRepair(folder, schema);
    if (repair.isUnfinished()) {
      repair.run();
    }
    if (file().isEmpty()) {
      create();
    }
    Optional<Header> header = file().header();
    if (header.isPresent() && !header.get().isSound()) {
      throw Sql.Failure.damage();
    }
    if (header.isPresent() && hasForeignLog(header.get())) {
      file().disownLog(folder.aside("replaced"));
    }
    Optional<CommitMarker> marker = CommitMarker.read(folder);
    // 0.1.0 left no marker, so only its log can show that the log is damaged.
    boolean brokenLog =
        marker.isEmpty() && header.isPresent() && WriteAheadLog.of(file()).isBroken();
    if (isOutdated()) {
      migrate();
    }
    try (Sql sql = file().connect()) {
      if (brokenLog) {
        Metadata.countLoss(sql);
        new Notices(sql)
            .postLoss(
                "The log of the latest saves was damaged, so whatever was played in the last sitting may be lost.");
      }
      if (isBackup(sql)) {
        putBackupToUse(sql);
      }
      marker
          .filter(last -> last.isAheadOf(Metadata.of(sql)))
          .ifPresent(last -> reportLoss(sql, last));
      chooseJournal(sql);
      CommitMarker.write(folder, Metadata.of(sql));
    }
  }

  /** A file that was deleted stays deleted, but one that has shrunk to nothing is damaged. */
  private void create() throws IOException {
    Optional<CommitMarker> earlier = CommitMarker.read(folder);
    if (file().exists()) {
      throw Sql.Failure.damage();
    }
    CommitMarker.delete(folder);
    file().disownLog(folder.aside("replaced"));
    new AutomaticBackups(folder, schema).retire();
    folder.privateFile(file().path().getFileName().toString());
    try (Sql sql = file().connect()) {
      schema.migrate(sql, schema.version());
      earlier
          .filter(last -> !last.counts().isNothing())
          .ifPresent(last ->
              new Notices(sql)
                  .post(
                      KernelStorage.LOCAL_PLAYER,
                      "The saves file, with "
                          + last.counts().inWords()
                          + ", is gone, so a new one has been begun. cabinet restore puts a backup in its place; automatic ones are in "
                          + folder.path().resolve("backups")
                          + "."));
    } catch (RuntimeException e) {
      file().delete();
      throw e;
    }
  }

  private boolean isOutdated() {
    try (Sql sql = file().connect()) {
      requireKnown(sql);
      return Schema.versionOf(sql) != schema.version();
    }
  }

  private void migrate() throws IOException {
    try (Sql sql =
        connectAlone()
            .orElseThrow(() ->
                new StoreFailure(
                    StoreFailure.Kind.IN_OLDER_HANDS,
                    "An older Cabinet is using the saves, and must stop before they are upgraded: "
                        + folder.path()))) {
      if (new Inspection(schema, sql).findsDamage(KernelStorage.Depth.EVERYTHING)) {
        throw Sql.Failure.damage();
      }
      new AutomaticBackups(folder, schema).takeBeforeUpgrade(sql);
      schema.migrate(sql, schema.version());
      // The pages of the tables that were rebuilt are free now, and would double the file.
      sql.script("VACUUM");
    }
  }

  private void putBackupToUse(Sql sql) throws IOException {
    new AutomaticBackups(folder, schema).retire();
    AddedGames.unpack(sql, folder);
    sql.transaction(() -> {
      AddedGames.drop(sql);
      Metadata.beginGeneration(sql);
      sql.script("PRAGMA application_id = 0; UPDATE metadata SET shared = 0");
      return sql;
    });
  }

  private void reportLoss(Sql sql, CommitMarker last) {
    Counts lost = last.counts().beyond(Metadata.of(sql).counts());
    sql.transaction(() -> {
      Metadata.beginGeneration(sql);
      if (!lost.isNothing()) {
        Metadata.countLoss(sql);
      }
      new Notices(sql)
          .postLoss(
              "The log of the latest saves was damaged or missing, so the last moments of play are lost"
                  + (lost.isNothing() ? "." : ", and with them " + lost.inWords() + "."));
      return sql;
    });
  }

  /** A folder that has been reached over a network keeps off WAL on its own computer too. */
  private void chooseJournal(Sql sql) throws IOException {
    Metadata metadata = Metadata.of(sql);
    boolean logged = wantsLog(metadata);
    if (!logged && !metadata.isShared()) {
      sql.update("UPDATE metadata SET shared = 1");
    }
    sql.script("PRAGMA journal_mode = " + (logged ? "WAL" : "DELETE"));
  }

  private boolean wantsLog(Metadata metadata) throws IOException {
    return !metadata.isShared() && !NetworkShare.holds(folder.path());
  }

  private static boolean isLogged(Sql sql) {
    return sql.texts("PRAGMA journal_mode").contains("wal");
  }

  private static boolean isBackup(Sql sql) {
    return sql.number("PRAGMA application_id") == Header.BACKUP;
  }
}

package cabinet.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteErrorCode;

/**
 * Deals with a damaged database, whose bytes are always kept under another name first. The caller
 * holds the folder's lock.
 */
record Mender(DataFolder folder, List<String> migrations) {
  private static final String DRAFT = "mending.db";

  /** Whether somebody has begun to mend the file. What was written to it now would be lost. */
  static boolean isUnderWay(Sql sql) {
    return sql.number("PRAGMA application_id") != 0;
  }

  static boolean isNeeded(Sql sql) {
    try {
      return isUnderWay(sql)
          || !sql.list("PRAGMA integrity_check(1)", row -> row.getString(1)).contains("ok");
    } catch (Sql.Failure failure) {
      if (!failure.isDamage()) {
        throw failure;
      }
      return true;
    }
  }

  /**
   * Rebuilds the database from what can be read of it, and returns what to tell the user. The new
   * pages go in as one transaction, so a crash leaves the mending for the next console to do.
   */
  String mend(Sql damaged) throws IOException {
    damaged.script("PRAGMA application_id = 1");
    Files.deleteIfExists(folder.path().resolve(DRAFT));
    Path draft = folder.privateFile(DRAFT);
    String name = nameForDamaged();
    try {
      try (Sql fresh = Sql.open(draft, new SQLiteConfig())) {
        fresh.script("PRAGMA journal_mode = MEMORY; BEGIN");
        Schema.migrate(fresh, migrations.subList(0, Schema.versionOf(damaged)));
        new Salvage(damaged, fresh).run();
        fresh.script("COMMIT");
      }
      swap(damaged, draft, folder.privateFile(name));
    } finally {
      Files.delete(draft);
    }
    return "The saves file was damaged and has been mended. The old one is " + name + ".";
  }

  /** SQLite makes the copy: closing a file that we had opened would drop SQLite's locks on it. */
  private static void swap(Sql damaged, Path draft, Path copy) throws IOException {
    try {
      damaged.copyTo(copy);
      damaged.replaceWith(draft);
    } finally {
      // If the damaged pages are still in place, each new attempt would add another copy of them.
      if (isUnderWay(damaged)) {
        Files.delete(copy);
      }
    }
    // The driver does not report every failure to replace pages.
    if (!Files.exists(copy)) {
      throw new Sql.Failure(SQLiteErrorCode.SQLITE_IOERR.code);
    }
  }

  /** Moves a file that cannot be mended out of the way, and returns what to tell the user. */
  String setAside() throws IOException {
    String name = nameForDamaged();
    for (String suffix : List.of("-wal", "-shm", "")) {
      Path file = folder.path().resolve(Database.FILE + suffix);
      if (Files.exists(file)) {
        Files.move(file, file.resolveSibling(name + suffix));
      }
    }
    return "The saves file was damaged. It is kept as " + name + ".";
  }

  private String nameForDamaged() {
    long number = System.currentTimeMillis();
    while (Files.exists(folder.path().resolve("damaged-" + number + ".db"))) {
      number++;
    }
    return "damaged-" + number + ".db";
  }
}

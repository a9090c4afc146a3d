package cabinet.storage.sqlite.backup;

import cabinet.api.Refusal;
import cabinet.kernel.KernelStorage;
import cabinet.kernel.files.SafeFile;
import cabinet.storage.DataFolder;
import cabinet.storage.sqlite.database.CommitMarker;
import cabinet.storage.sqlite.database.Counts;
import cabinet.storage.sqlite.database.Database;
import cabinet.storage.sqlite.database.DatabaseFile;
import cabinet.storage.sqlite.database.DatabaseOpener;
import cabinet.storage.sqlite.database.FolderLock;
import cabinet.storage.sqlite.database.Header;
import cabinet.storage.sqlite.database.Schema;
import cabinet.storage.sqlite.database.Sql;
import cabinet.storage.sqlite.repair.DatabaseRepair;
import cabinet.storage.sqlite.repair.Inspection;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** Puts a backup in the place of a folder's saves, which are kept aside. */
public final class Restore {
  private final DataFolder folder;
  private final DatabaseFile backup;

  /** Checks the backup, and changes nothing yet. */
  public Restore(DataFolder folder, Path file) {
    this.folder = folder;
    backup = new DatabaseFile(file);
    if (backup.exists() && backup.identity().equals(folder.database().identity())) {
      throw new Refusal(file + " is the saves file itself.");
    }
    SafeFile.read(
        file,
        in -> {
          if (!new Header(in.readNBytes(Header.BYTES)).isSound()) {
            throw new Refusal(file + " is not a backup, or is damaged. Nothing was changed.");
          }
          return in;
        });
    try (Sql sql = backup.connectToRead()) {
      if (Schema.CURRENT.isOlderThan(sql)) {
        throw new Refusal(file + " was made by a newer Cabinet. Upgrade to restore it.");
      }
      if (new Inspection(Schema.CURRENT, sql).findsDamage(KernelStorage.Depth.EVERYTHING)) {
        throw Sql.Failure.damage();
      }
    } catch (Sql.Failure failure) {
      throw new Refusal(file + " is not a backup, or is damaged. Nothing was changed.", failure);
    }
  }

  /** What the backup holds, in words. */
  public String contents() {
    try (Sql sql = backup.connectToRead()) {
      return Counts.of(sql).inWords();
    }
  }

  public boolean replacesSaves() {
    return !folder.database().isEmpty();
  }

  /** Does it, and returns where the saves that were there have gone. */
  public Optional<Path> run() {
    try {
      Optional<Path> aside = FolderLock.DATABASE.holding(folder, this::swap);
      try (Database database = new Database(folder, Schema.CURRENT)) {
        database.upgrade();
      }
      return aside;
    } catch (IOException | Sql.Failure failure) {
      throw new Refusal("The data folder is full or cannot be written: " + folder.path(), failure);
    }
  }

  private Optional<Path> swap() throws IOException {
    DatabaseFile live = folder.database();
    DatabaseFile aside = folder.aside("replaced");
    requireUnused();
    SafeFile.replace(
        folder.path().resolve("restored.db"),
        draft -> {
          try (Sql source = backup.connectToRead()) {
            source.copyTo(draft);
          }
          try (Sql copy = new DatabaseFile(draft).connectToDraft()) {
            if (Schema.versionOf(copy) > Schema.UNSEALED) {
              copy.script("PRAGMA application_id = " + Header.BACKUP);
            }
          }
        });
    new DatabaseRepair(folder, Schema.CURRENT).abandon();
    CommitMarker.delete(folder);
    live.moveTo(aside);
    new DatabaseFile(folder.path().resolve("restored.db")).moveTo(live);
    return Optional.of(aside.path()).filter(Files::exists);
  }

  /** A file that is too damaged to be locked is of no use to anybody either. */
  private void requireUnused() throws IOException {
    if (!replacesSaves()) {
      return;
    }
    try {
      new DatabaseOpener(folder, Schema.CURRENT)
          .connectAlone()
          .orElseThrow(
              () -> new Refusal("Cabinet is running on these saves. Stop it, and restore again."))
          .close();
    } catch (Sql.Failure failure) {
      if (failure.obstacle().isPresent()) {
        throw failure;
      }
    }
  }
}

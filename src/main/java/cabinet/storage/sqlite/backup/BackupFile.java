package cabinet.storage.sqlite.backup;

import cabinet.kernel.KernelStorage;
import cabinet.kernel.files.SafeFile;
import cabinet.storage.DataFolder;
import cabinet.storage.sqlite.database.DatabaseFile;
import cabinet.storage.sqlite.database.Header;
import cabinet.storage.sqlite.database.Schema;
import cabinet.storage.sqlite.database.Sql;
import cabinet.storage.sqlite.repair.Inspection;
import java.io.IOException;
import java.nio.file.Path;

/** One SQLite file that holds a whole data folder, and works when copied in as the database. */
public record BackupFile(DataFolder folder, Schema schema, Path path) {
  /** Replaces the file with a copy of the source, once that copy has been checked. */
  void write(Sql source) {
    SafeFile.replace(
        path,
        draft -> {
          source.copyTo(draft);
          try (Sql copy = new DatabaseFile(draft).connectToDraft()) {
            // A copy from before the first upgrade is for 0.1.0, and stays as that left it.
            if (Schema.versionOf(copy) > Schema.UNSEALED) {
              AddedGames.pack(folder, copy);
              copy.script("PRAGMA application_id = " + Header.BACKUP);
              copy.update("DELETE FROM players WHERE standing = 'GUEST'");
            }
            if (new Inspection(schema, copy).findsDamage(KernelStorage.Depth.EVERYTHING)) {
              throw Sql.Failure.damage();
            }
          }
        });
  }

  /** Whether the file is a database of this release or an earlier one, with no damage. */
  public boolean isSound() throws IOException {
    DatabaseFile file = new DatabaseFile(path);
    if (!file.header().map(Header::isSound).orElse(true)) {
      return false;
    }
    try (Sql sql = file.connectToRead()) {
      return !new Inspection(schema, sql).findsDamage(KernelStorage.Depth.EVERYTHING);
    }
  }
}

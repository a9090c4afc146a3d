package cabinet.storage.sqlite.database;

import cabinet.kernel.KernelStorage;
import cabinet.kernel.files.SafeFile;
import cabinet.kernel.saving.StoreFailure;
import cabinet.storage.DataFolder;
import cabinet.storage.sqlite.repair.DatabaseRepair;
import java.io.IOException;
import java.util.Optional;

/**
 * The one database that a host can use. Its players' ids would name other people in any other, so a
 * host whose folder is moved or deleted writes its own back, from the file that it still has open.
 */
record PinnedDatabase(DataFolder folder, Schema schema, long lineage) {
  Sql open(DatabaseOpener opener, Optional<Sql> earlier) throws IOException {
    boolean returned =
        !folder.database().exists()
            && FolderLock.DATABASE.holding(folder, () -> writeBack(earlier));
    Sql sql = opener.open();
    try {
      if (Metadata.of(sql).lineage() != lineage) {
        throw new StoreFailure(
            StoreFailure.Kind.UNAVAILABLE,
            "Other saves have taken the place of this host's: " + folder.path());
      }
      if (returned) {
        new Notices(sql)
            .post(
                KernelStorage.LOCAL_PLAYER,
                "The saves were moved or deleted while in use, and have been written back to "
                    + folder.path()
                    + ".");
      }
      return sql;
    } catch (RuntimeException e) {
      sql.close();
      throw e;
    }
  }

  private boolean writeBack(Optional<Sql> earlier) throws IOException {
    if (folder.database().exists() || new DatabaseRepair(folder, schema).isUnfinished()) {
      return false;
    }
    Sql open =
        earlier.orElseThrow(() ->
            new StoreFailure(
                StoreFailure.Kind.UNAVAILABLE,
                "The saves have been moved or deleted: " + folder.path()));
    folder.database().disownLog(folder.aside("replaced"));
    SafeFile.replace(folder.database().path(), open::copyTo);
    return true;
  }
}

package cabinet.storage.sqlite.database;

import cabinet.kernel.KernelStorage;
import cabinet.kernel.files.SafeFile;
import cabinet.kernel.saving.StoreFailure;
import cabinet.storage.DataFolder;
import cabinet.storage.sqlite.backup.AddedGames;
import cabinet.storage.sqlite.repair.DatabaseRepair;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * The one database that a host can use. Its players' ids would name other people in any other, even
 * in an earlier copy of it. So a host whose folder is moved or deleted writes its own back, from
 * the file that it still has open.
 */
final class PinnedDatabase {
  private final DataFolder folder;
  private final Schema schema;
  private final Map<String, byte[]> addedGames;
  private final Set<Long> pastGenerations = new HashSet<>();
  private Metadata latest;
  private Optional<Path> rescued = Optional.empty();

  PinnedDatabase(DataFolder folder, Schema schema, Metadata latest) throws IOException {
    this.folder = folder;
    this.schema = schema;
    this.latest = latest;
    addedGames = AddedGames.read(folder);
  }

  synchronized void noteCommit(Metadata committed) {
    if (committed.generation() != latest.generation()) {
      pastGenerations.add(latest.generation());
    }
    latest = committed;
    rescued = Optional.empty();
  }

  synchronized Sql open(DatabaseOpener opener, Optional<Sql> earlier) throws IOException {
    boolean returned =
        !folder.database().exists()
            && FolderLock.DATABASE.holding(folder, () -> writeBack(earlier));
    Sql sql = opener.open();
    try {
      if (!isOurs(Metadata.of(sql))) {
        throw new StoreFailure(
            StoreFailure.Kind.UNAVAILABLE,
            "Other saves have taken the place of this host's"
                + rescue(earlier)
                    .map(copy -> ", which are kept as " + copy.getFileName())
                    .orElse("")
                + ": "
                + folder.path());
      }
      if (returned) {
        // The folder that was moved is now an earlier copy.
        Metadata.beginGeneration(sql);
        noteCommit(Metadata.of(sql));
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

  /** A repair may have fewer commits, but then it has begun a generation. */
  private boolean isOurs(Metadata found) {
    return found.lineage() == latest.lineage()
        && !pastGenerations.contains(found.generation())
        && (found.generation() != latest.generation() || found.commits() >= latest.commits());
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
    AddedGames.write(addedGames, folder);
    SafeFile.replace(folder.database().path(), open::copyTo);
    return true;
  }

  /** The open file may be the last copy that there is. */
  private Optional<Path> rescue(Optional<Sql> earlier) {
    if (rescued.isEmpty() && earlier.isPresent()) {
      Path copy = folder.aside("rescued").path();
      SafeFile.replace(copy, earlier.get()::copyTo);
      rescued = Optional.of(copy);
    }
    return rescued;
  }
}

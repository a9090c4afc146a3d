package cabinet.storage.sqlite.backup;

import cabinet.api.Refusal;
import cabinet.engine.recording.Bytes;
import cabinet.kernel.KernelStorage;
import cabinet.kernel.saving.StoreFailure;
import cabinet.storage.DataFolder;
import cabinet.storage.sqlite.database.Database;
import cabinet.storage.sqlite.database.DatabaseFile;
import cabinet.storage.sqlite.database.Header;
import cabinet.storage.sqlite.database.Metadata;
import cabinet.storage.sqlite.database.Schema;
import cabinet.storage.sqlite.database.Sql;
import cabinet.storage.sqlite.repair.DatabaseRepair;
import cabinet.storage.sqlite.repair.Inspection;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sqlite.SQLiteErrorCode;

/** Makes the backups that people ask for, while others go on playing. */
public final class Backup {
  /** What two copies of the same data have in common, even if 0.1.0 made one of them. */
  private static final String KEEPSAKES =
      """
      SELECT id || game || started_at FROM runs
      UNION ALL SELECT 'pupil' || key FROM pupils
      UNION ALL SELECT hex(data) FROM secrets\
      """;

  private Backup() {}

  /** Writes a checked copy that only its owner can read. It replaces nothing but an earlier one. */
  public static void write(DataFolder folder, Path file) {
    if (file.toAbsolutePath()
        .normalize()
        .toString()
        .startsWith(folder.database().path().normalize() + "-")) {
      throw new Refusal(file + " is a name that the saves themselves need.");
    }
    if (!folder.database().exists() && !new DatabaseRepair(folder, Schema.CURRENT).isUnfinished()) {
      throw new Refusal("There is nothing to back up: " + folder.path() + " has no saves.");
    }
    try (Database database = new Database(folder, Schema.CURRENT)) {
      database.readAside(live -> {
        if (new Inspection(Schema.CURRENT, live).findsDamage(KernelStorage.Depth.EVERYTHING)) {
          throw Sql.Failure.damage();
        }
        requireReplaceable(new DatabaseFile(file), folder, live);
        new BackupFile(folder, Schema.CURRENT, file).write(live);
        return live;
      });
    } catch (StoreFailure failure) {
      boolean damaged = failure.kind() == StoreFailure.Kind.REJECTED;
      boolean full =
          failure.getCause() instanceof Sql.Failure cause
              && cause.code() == SQLiteErrorCode.SQLITE_FULL;
      throw new Refusal(
          (full ? "There is no room for " + file : failure.getMessage().replaceFirst("\\.$", ""))
              + ". Nothing was backed up or replaced."
              + (damaged ? " cabinet check repairs the saves, on a disk that can be written." : ""),
          failure);
    }
  }

  private static void requireReplaceable(DatabaseFile target, DataFolder folder, Sql live) {
    if (!Files.isRegularFile(target.path()) || target.isEmpty()) {
      return;
    }
    String there = target.path() + " is there already, and ";
    try {
      if (target.identity().equals(folder.database().identity())
          || target.header().filter(Backup::isOfABackup).isEmpty()) {
        throw new Refusal(there + "is not a backup.");
      }
      try (Sql earlier = target.connectToRead()) {
        Optional<Metadata> its =
            Schema.versionOf(earlier) > Schema.UNSEALED ? Metadata.find(earlier) : Optional.empty();
        Metadata ours = Metadata.of(live);
        Set<String> kept = Set.copyOf(earlier.texts(KEEPSAKES));
        if (!its.map(known -> known.lineage() == ours.lineage()).orElse(kept.isEmpty())
            && live.texts(KEEPSAKES).stream().noneMatch(kept::contains)) {
          throw new Refusal(there + "is a backup of other saves.");
        }
        if (its.map(Metadata::losses).orElse(0L) < ours.losses() || hasBetterCopy(earlier, live)) {
          throw new Refusal(
              there
                  + "may hold what these saves have since lost to damage. Restore it, or give another name.");
        }
      }
    } catch (IOException | Sql.Failure unreadable) {
      throw new Refusal(there + "is not a backup that can be read.", unreadable);
    }
  }

  /**
   * Whether packed data that has gone bad, which no repair can mend, is still sound in the backup.
   */
  private static boolean hasBetterCopy(Sql earlier, Sql live) {
    return Stream.of(
            "run || ' setup', data FROM setups",
            "run || ' ' || digest, data FROM parts",
            "run || ' ' || tick, data FROM snapshots")
        .anyMatch(rows -> {
          Set<String> bad = keysOf(live, rows, false);
          return !bad.isEmpty() && !Collections.disjoint(bad, keysOf(earlier, rows, true));
        });
  }

  private static Set<String> keysOf(Sql sql, String rows, boolean sound) {
    return sql
        .list(
            "SELECT " + rows,
            row ->
                isSound(row.getBytes(2)) == sound
                    ? Optional.of(row.getString(1))
                    : Optional.<String>empty())
        .stream()
        .flatMap(Optional::stream)
        .collect(Collectors.toSet());
  }

  private static boolean isSound(byte @Nullable [] packed) {
    try {
      return packed != null && Bytes.unpack(packed).length > 0;
    } catch (UncheckedIOException damaged) {
      return false;
    }
  }

  /** 0.1.0 did not mark its backups, but its live databases were always in WAL mode. */
  private static boolean isOfABackup(Header header) {
    return header.isSound()
        && (header.isBackup() || (header.version() == Schema.UNSEALED && !header.isLogged()));
  }
}

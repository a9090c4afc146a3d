package cabinet.storage.sqlite.backup;

import cabinet.api.Refusal;
import cabinet.storage.DataFolder;
import cabinet.storage.sqlite.database.Database;
import cabinet.storage.sqlite.database.DatabaseFile;
import cabinet.storage.sqlite.database.FolderLock;
import cabinet.storage.sqlite.database.Metadata;
import cabinet.storage.sqlite.database.Schema;
import cabinet.storage.sqlite.database.Sql;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The copies in {@code backups/} that a repair falls back on. Whatever is erased from the database
 * is erased from them first, so they can bring back nothing that should stay away. A copy that can
 * no longer follow the database is retired: it is only there to be restored by hand until it
 * expires.
 */
public record AutomaticBackups(DataFolder folder, Schema schema) {
  static final int KEPT = 3;
  static final Duration INTERVAL = Duration.ofDays(1);
  static final Duration LIFE = Duration.ofDays(7);

  private static final String FOLDER = "backups";

  /** The number gives the order, which the time of making cannot be trusted to. */
  private static final Pattern NAME =
      Pattern.compile("(auto|retired|before-upgrade)-([0-9]{1,9})-([0-9]{1,12})\\.db");

  /** One of the files. */
  public record Copy(Path path, boolean isInUse, int number, Instant made) {
    boolean isOlderThan(Duration age) {
      return Duration.between(made, Instant.now()).compareTo(age) > 0;
    }
  }

  /** The copies that follow the database, the latest first. */
  public List<Copy> inUse() {
    return all().stream().filter(Copy::isInUse).toList();
  }

  public boolean isDue() {
    return inUse().stream()
        .limit(1)
        .allMatch(latest -> latest.isOlderThan(INTERVAL) || latest.made().isAfter(Instant.now()));
  }

  /** Old copies go only once there is a new one. */
  public boolean takeIfDue(Database database) throws IOException {
    return FolderLock.BACKUPS.holding(
        folder,
        () -> {
          if (!isDue() || database.read(Metadata::of).counts().isNothing()) {
            return false;
          }
          BackupFile next = next("auto");
          database.readAside(sql -> {
            next.write(sql);
            return sql;
          });
          for (Copy copy : all()) {
            if (copy.isOlderThan(LIFE) || inUse().indexOf(copy) >= KEPT) {
              new DatabaseFile(copy.path()).delete();
            }
          }
          return true;
        });
  }

  public void takeBeforeUpgrade(Sql database) throws IOException {
    retire();
    try {
      next("before-upgrade").write(database);
    } catch (Refusal unwritable) {
      throw new IOException(unwritable);
    }
  }

  public void retire() throws IOException {
    for (Copy copy : inUse()) {
      retire(copy);
    }
  }

  private static void retire(Copy copy) throws IOException {
    new DatabaseFile(copy.path())
        .moveTo(
            new DatabaseFile(
                copy.path()
                    .resolveSibling(
                        copy.path().getFileName().toString().replace("auto", "retired"))));
  }

  /** Makes a change in each copy, and then in the database, with no copy being taken between. */
  public <T> T changing(Function<Sql, T> change, Supplier<T> inDatabase) throws IOException {
    return FolderLock.BACKUPS.holding(
        folder,
        () -> {
          for (Copy copy : inUse()) {
            try (Sql sql = new DatabaseFile(copy.path()).connect()) {
              sql.transaction(() -> change.apply(sql));
            } catch (Sql.Failure failure) {
              retire(copy);
            }
          }
          return inDatabase.get();
        });
  }

  private BackupFile next(String kind) throws IOException {
    int number = 1 + all().stream().mapToInt(Copy::number).max().orElse(0);
    return new BackupFile(
        folder,
        schema,
        folder
            .privateFolder(FOLDER)
            .resolve(kind + "-" + number + "-" + Instant.now().getEpochSecond() + ".db"));
  }

  private List<Copy> all() {
    Path directory = folder.path().resolve(FOLDER);
    return Stream.of(Objects.requireNonNullElse(directory.toFile().list(), new String[0]))
        .map(NAME::matcher)
        .filter(Matcher::matches)
        .map(name ->
            new Copy(
                directory.resolve(name.group()),
                name.group(1).equals("auto"),
                Integer.parseInt(name.group(2)),
                Instant.ofEpochSecond(Long.parseLong(name.group(3)))))
        .sorted(Comparator.comparingInt(Copy::number).reversed())
        .toList();
  }
}

package cabinet.storage.sqlite.backup;

import cabinet.kernel.files.SafeFile;
import cabinet.storage.DataFolder;
import cabinet.storage.sqlite.database.Sql;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Carries the files of the added games inside a backup, so that it stays one file. */
public final class AddedGames {
  private static final Pattern NAME = Pattern.compile("[a-z0-9-]+\\.(jar|json|properties)");

  private AddedGames() {}

  /** The files, by name. */
  public static Map<String, byte[]> read(DataFolder folder) throws IOException {
    Map<String, byte[]> files = new TreeMap<>();
    for (String name : Objects.requireNonNullElse(folder.games().toFile().list(), new String[0])) {
      if (NAME.matcher(name).matches()) {
        files.put(name, Files.readAllBytes(folder.games().resolve(name)));
      }
    }
    return files;
  }

  /**
   * In name order a manifest, which makes its game appear, follows its jar. A file in the way is
   * kept.
   */
  public static void write(Map<String, byte[]> files, DataFolder folder) throws IOException {
    for (Map.Entry<String, byte[]> entry : new TreeMap<>(files).entrySet()) {
      if (NAME.matcher(entry.getKey()).matches()) {
        Path file = Files.createDirectories(folder.games()).resolve(entry.getKey());
        if (Files.exists(file) && !Arrays.equals(Files.readAllBytes(file), entry.getValue())) {
          Files.copy(
              file,
              file.resolveSibling(entry.getKey() + ".replaced-" + System.currentTimeMillis()));
        }
        SafeFile.write(file, out -> out.write(entry.getValue()));
      }
    }
  }

  static void pack(DataFolder folder, Sql backup) throws IOException {
    backup.script(
        "CREATE TABLE IF NOT EXISTS added_games (name TEXT PRIMARY KEY, data BLOB NOT NULL) STRICT");
    read(folder)
        .forEach(
            (name, data) -> backup.update("REPLACE INTO added_games VALUES (?, ?)", name, data));
  }

  public static void unpack(Sql backup, DataFolder folder) throws IOException {
    if (backup.number("SELECT count(*) FROM sqlite_schema WHERE name = 'added_games'") > 0) {
      write(
          backup
              .list(
                  "SELECT name, data FROM added_games WHERE length(data) > 0",
                  row -> Map.entry(row.getString(1), row.getBytes(2)))
              .stream()
              .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue)),
          folder);
    }
  }

  public static void drop(Sql backup) {
    backup.script("DROP TABLE IF EXISTS added_games");
  }
}

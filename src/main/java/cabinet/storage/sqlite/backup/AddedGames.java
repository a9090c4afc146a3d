package cabinet.storage.sqlite.backup;

import cabinet.kernel.files.SafeFile;
import cabinet.storage.DataFolder;
import cabinet.storage.sqlite.database.Sql;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Objects;
import java.util.regex.Pattern;

/** Carries the files of the added games inside a backup, so that it stays one file. */
public final class AddedGames {
  private static final Pattern NAME = Pattern.compile("[a-z0-9-]+\\.(jar|json|properties)");

  private AddedGames() {}

  static void pack(DataFolder folder, Sql backup) throws IOException {
    backup.script(
        "CREATE TABLE IF NOT EXISTS added_games (name TEXT PRIMARY KEY, data BLOB NOT NULL) STRICT");
    for (String name : Objects.requireNonNullElse(folder.games().toFile().list(), new String[0])) {
      if (NAME.matcher(name).matches()) {
        backup.update(
            "REPLACE INTO added_games VALUES (?, ?)",
            name,
            Files.readAllBytes(folder.games().resolve(name)));
      }
    }
  }

  /** A manifest goes after its jar, since it makes the game appear. A file in the way is kept. */
  public static void unpack(Sql backup, DataFolder folder) throws IOException {
    if (backup.number("SELECT count(*) FROM sqlite_schema WHERE name = 'added_games'") == 0) {
      return;
    }
    for (String name :
        backup.texts("SELECT name FROM added_games WHERE length(data) > 0 ORDER BY name")) {
      if (NAME.matcher(name).matches()) {
        byte[] data =
            backup
                .first("SELECT data FROM added_games WHERE name = ?", row -> row.getBytes(1), name)
                .orElseThrow();
        Path file = Files.createDirectories(folder.games()).resolve(name);
        if (Files.exists(file) && !Arrays.equals(Files.readAllBytes(file), data)) {
          Files.copy(file, file.resolveSibling(name + ".replaced-" + System.currentTimeMillis()));
        }
        SafeFile.write(file, out -> out.write(data));
      }
    }
  }

  public static void drop(Sql backup) {
    backup.script("DROP TABLE IF EXISTS added_games");
  }
}

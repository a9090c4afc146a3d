package cabinet.store;

import static java.nio.charset.StandardCharsets.US_ASCII;

import cabinet.api.Refusal;
import cabinet.kernel.SafeFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;

/** A copy of the database as it stood at one moment, made while others go on writing. */
public final class Backup {
  private static final byte[] SQLITE = "SQLite format 3".getBytes(US_ASCII);

  private Backup() {}

  /**
   * Writes the copy, which only its owner can read. It replaces an earlier copy, and nothing else.
   */
  public static void write(DataFolder folder, Path file) {
    Path live = folder.path().resolve(Database.FILE);
    if (!Files.exists(live)) {
      throw new Refusal("There is nothing to back up: " + folder.path() + " has no saves.");
    }
    try (Database database = new Database(folder, Schema.MIGRATIONS)) {
      if (file.toFile().length() > 0
          && (Files.isSameFile(file, live)
              || !Arrays.equals(SafeFile.read(file, in -> in.readNBytes(SQLITE.length)), SQLITE))) {
        throw new Refusal(file + " is there already, and is not a backup.");
      }
      Path draft = Files.createTempFile(file.toAbsolutePath().resolveSibling(""), ".backup", "");
      try {
        database.read(sql -> sql.update("VACUUM INTO ?", draft.toString()));
        Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
      } finally {
        Files.deleteIfExists(draft);
      }
    } catch (IOException e) {
      throw new Refusal(file + " cannot be written. Check that its folder is there, and yours.", e);
    }
  }
}

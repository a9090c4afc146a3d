package cabinet.storage.sqlite.database;

import cabinet.storage.DataFolder;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.util.Optional;
import java.util.zip.CRC32C;

/**
 * A small file that repeats what the database said of itself at its last commit. SQLite drops a
 * damaged or missing log without a word, and this is how that comes to light. It is never synced,
 * so it may be behind the database, but it is never ahead.
 */
public record CommitMarker(long lineage, long generation, long commits, Counts counts) {
  private static final String FILE = "cabinet.mark";
  private static final int BYTES = 7 * Long.BYTES;

  public static Optional<CommitMarker> read(DataFolder folder) {
    try (InputStream in = Files.newInputStream(folder.path().resolve(FILE))) {
      ByteBuffer bytes = ByteBuffer.wrap(in.readNBytes(BYTES));
      return bytes.limit() == BYTES && bytes.getLong(BYTES - Long.BYTES) == checksum(bytes)
          ? Optional.of(
              new CommitMarker(
                  bytes.getLong(),
                  bytes.getLong(),
                  bytes.getLong(),
                  new Counts(bytes.getLong(), bytes.getLong(), bytes.getLong())))
          : Optional.empty();
    } catch (IOException absent) {
      return Optional.empty();
    }
  }

  static void write(DataFolder folder, Metadata committed) {
    Counts counts = committed.counts();
    ByteBuffer bytes =
        ByteBuffer.allocate(BYTES)
            .putLong(committed.lineage())
            .putLong(committed.generation())
            .putLong(committed.commits())
            .putLong(counts.games())
            .putLong(counts.answers())
            .putLong(counts.signIns());
    try (FileChannel file = FileChannel.open(folder.privateFile(FILE), StandardOpenOption.WRITE)) {
      file.write(bytes.putLong(checksum(bytes)).flip());
    } catch (IOException unwritable) {
      // The commit stands, and a marker that is behind raises no false alarm.
    }
  }

  public static void delete(DataFolder folder) throws IOException {
    Files.deleteIfExists(folder.path().resolve(FILE));
  }

  public boolean isAheadOf(Metadata database) {
    return generation == database.generation() && commits > database.commits();
  }

  private static long checksum(ByteBuffer bytes) {
    CRC32C sum = new CRC32C();
    sum.update(bytes.slice(0, BYTES - Long.BYTES));
    return sum.getValue();
  }
}

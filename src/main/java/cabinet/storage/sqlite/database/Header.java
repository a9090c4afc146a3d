package cabinet.storage.sqlite.database;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.nio.ByteBuffer;
import java.util.Arrays;

/** The first hundred bytes of a SQLite file. */
public final class Header {
  public static final int BYTES = 100;
  public static final int PAGE_BYTES = 4096;

  /** The {@code application_id} of a backup that has not been put to use: "CABK". */
  public static final int BACKUP = 0x4341424b;

  private static final ByteBuffer MAGIC = ByteBuffer.wrap("SQLite format 3\0".getBytes(US_ASCII));

  private final ByteBuffer bytes;

  public Header(byte[] start) {
    bytes = ByteBuffer.wrap(Arrays.copyOf(start, BYTES));
  }

  /** Whether each field that is the same in all of our files is so. SQLite trusts most of them. */
  public boolean isSound() {
    boolean noTablesYet = bytes.getInt(44) == 0 && bytes.getInt(56) == 0;
    return bytes.slice(0, MAGIC.limit()).equals(MAGIC)
        && bytes.getShort(16) == PAGE_BYTES
        && (isLogged() || bytes.getShort(18) == 0x0101)
        && bytes.getInt(20) == 0x00402020
        && bytes.getInt(52) == 0
        && bytes.getInt(64) == 0
        && (noTablesYet || (bytes.getInt(44) == 4 && bytes.getInt(56) == 1));
  }

  /** Whether the file is in WAL mode. A backup never is. */
  public boolean isLogged() {
    return bytes.getShort(18) == 0x0202;
  }

  public int version() {
    return bytes.getInt(60);
  }

  public boolean isBackup() {
    return bytes.getInt(68) == BACKUP;
  }
}

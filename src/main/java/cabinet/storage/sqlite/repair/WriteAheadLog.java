package cabinet.storage.sqlite.repair;

import cabinet.storage.sqlite.database.DatabaseFile;
import cabinet.storage.sqlite.database.Header;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.OptionalInt;

/**
 * A SQLite log, read without SQLite.
 *
 * @param pages the latest committed version of each page that it holds
 * @param pageCount the database's length at its last commit, if it has one
 * @param isBroken whether damage hides a commit, or may
 */
public record WriteAheadLog(
    Map<Integer, ByteBuffer> pages, OptionalInt pageCount, boolean isBroken) {
  private static final int HEADER = 32;
  private static final int FRAME_HEADER = 24;
  private static final int FRAME = FRAME_HEADER + Header.PAGE_BYTES;
  private static final int MAGIC = 0x377f0682;

  /** Takes the frames up to the last commit before one whose running checksum is wrong. */
  public static WriteAheadLog of(DatabaseFile database) throws IOException {
    if (!database.hasLog()) {
      return new WriteAheadLog(Map.of(), OptionalInt.empty(), false);
    }
    try (InputStream in = Files.newInputStream(database.log())) {
      ByteBuffer header = ByteBuffer.wrap(Arrays.copyOf(in.readNBytes(HEADER), HEADER));
      ByteOrder order = header.getInt(0) == MAGIC ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN;
      long sum = checksum(0, header.slice(0, 24).order(order));
      if ((header.getInt(0) & ~1) != MAGIC || sum != header.getLong(24)) {
        return new WriteAheadLog(Map.of(), OptionalInt.empty(), true);
      }
      Map<Integer, ByteBuffer> pages = new HashMap<>();
      Map<Integer, ByteBuffer> uncommitted = new HashMap<>();
      OptionalInt count = OptionalInt.empty();
      boolean sound = true;
      int commitsHidden = 0;
      for (byte[] bytes = in.readNBytes(FRAME);
          bytes.length == FRAME;
          bytes = in.readNBytes(FRAME)) {
        ByteBuffer frame = ByteBuffer.wrap(bytes);
        ByteBuffer page = frame.slice(FRAME_HEADER, Header.PAGE_BYTES);
        boolean current = frame.getLong(8) == header.getLong(16);
        sum =
            checksum(checksum(sum, frame.slice(0, 8).order(order)), page.duplicate().order(order));
        sound &= current && sum == frame.getLong(16);
        uncommitted.put(frame.getInt(0), page);
        if (frame.getInt(4) != 0 && sound) {
          pages.putAll(uncommitted);
          count = OptionalInt.of(frame.getInt(4));
        }
        if (frame.getInt(4) != 0) {
          commitsHidden += current && !sound ? 1 : 0;
          uncommitted.clear();
        }
      }
      // A crash may tear the one commit that was being written, which nobody had been promised.
      return new WriteAheadLog(pages, count, commitsHidden > 1);
    }
  }

  private static long checksum(long before, ByteBuffer words) {
    int high = (int) (before >>> 32);
    int low = (int) before;
    while (words.hasRemaining()) {
      high += words.getInt() + low;
      low += words.getInt() + high;
    }
    return (long) high << 32 | Integer.toUnsignedLong(low);
  }
}

package cabinet.storage.sqlite.repair;

import cabinet.storage.sqlite.database.DatabaseFile;
import cabinet.storage.sqlite.database.Header;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;

/** The pages of a SQLite file as they stood at its last commit, read without SQLite. */
final class PageFile implements AutoCloseable {
  private static final int SIZE = Header.PAGE_BYTES;
  private static final int LOG_HEADER = 32;
  private static final int FRAME_HEADER = 24;
  private static final int LOG_MAGIC = 0x377f0682;

  private final FileChannel file;
  private final Path log;
  private final Map<Integer, ByteBuffer> logged = new HashMap<>();
  private int count;

  PageFile(DatabaseFile database) throws IOException {
    file = FileChannel.open(database.path());
    log = database.log();
    count = (int) Math.ceilDiv(file.size(), SIZE);
    if (database.hasLog()) {
      readLog();
    }
  }

  int count() {
    return count;
  }

  /** A page, counted from 1. What the file lacks of it is zeros. */
  ByteBuffer page(int number) throws IOException {
    ByteBuffer page = logged.get(number);
    if (page == null) {
      page = ByteBuffer.allocate(SIZE);
      file.read(page, (Objects.checkIndex(number - 1, count) * (long) SIZE));
    }
    return page.duplicate().clear();
  }

  /**
   * The pages that hold nothing but what was deleted. Their lists are known by their shape, since
   * the header that leads to them may be gone.
   */
  BitSet free() throws IOException {
    BitSet free = new BitSet();
    for (int number = 2; number <= count; number++) {
      IntBuffer list = page(number).asIntBuffer();
      int next = list.get();
      int length = list.get();
      if (next >= 0 && next <= count && length >= 0 && length <= list.remaining()) {
        int[] pages = new int[length];
        list.get(pages);
        if (IntStream.of(pages).allMatch(page -> page > 1 && page <= count)) {
          free.set(number);
          IntStream.of(pages).forEach(free::set);
        }
      }
    }
    return free;
  }

  @Override
  public void close() throws IOException {
    file.close();
  }

  /** Takes the log's frames up to the last commit before one whose running checksum is wrong. */
  private void readLog() throws IOException {
    try (InputStream in = new BufferedInputStream(Files.newInputStream(log))) {
      ByteBuffer header = ByteBuffer.wrap(in.readNBytes(LOG_HEADER));
      if (header.limit() < LOG_HEADER || (header.getInt(0) & ~1) != LOG_MAGIC) {
        return;
      }
      ByteOrder order =
          header.getInt(0) == LOG_MAGIC ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN;
      long sum = checksum(0, header.slice(0, 24).order(order));
      Map<Integer, ByteBuffer> uncommitted = new HashMap<>();
      while (true) {
        ByteBuffer frame = ByteBuffer.wrap(in.readNBytes(FRAME_HEADER + SIZE));
        if (frame.limit() < FRAME_HEADER + SIZE || frame.getLong(8) != header.getLong(16)) {
          return;
        }
        sum =
            checksum(
                checksum(sum, frame.slice(0, 8).order(order)),
                frame.slice(FRAME_HEADER, SIZE).order(order));
        if (sum != frame.getLong(16)) {
          return;
        }
        uncommitted.put(frame.getInt(0), frame.slice(FRAME_HEADER, SIZE));
        if (frame.getInt(4) != 0) {
          logged.putAll(uncommitted);
          uncommitted.clear();
          count = frame.getInt(4);
        }
      }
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

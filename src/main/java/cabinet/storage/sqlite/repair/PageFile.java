package cabinet.storage.sqlite.repair;

import cabinet.storage.sqlite.database.DatabaseFile;
import cabinet.storage.sqlite.database.Header;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.util.BitSet;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;

/** The pages of a SQLite file as they stood at its last commit, read without SQLite. */
final class PageFile implements AutoCloseable {
  private static final int SIZE = Header.PAGE_BYTES;

  private final FileChannel file;
  private final Map<Integer, ByteBuffer> logged;
  private final int count;

  PageFile(DatabaseFile database) throws IOException {
    WriteAheadLog log = WriteAheadLog.of(database);
    logged = log.pages();
    count = log.pageCount().orElse((int) Math.ceilDiv(Files.size(database.path()), SIZE));
    file = FileChannel.open(database.path());
  }

  /** Whether the file is shorter than its header says. */
  boolean isCutShort() throws IOException {
    return count == 0 || page(1).getInt(28) > count;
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
      // A page of zeros is an empty list only if the header or another list says so.
      boolean listed = length > 0 || next > 0 || number == page(1).getInt(32);
      if (listed && next >= 0 && next <= count && length >= 0 && length <= list.remaining()) {
        int[] pages = new int[length];
        list.get(pages);
        if (IntStream.of(pages).allMatch(page -> page > 1 && page <= count)) {
          free.set(number);
          free.set(next);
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
}

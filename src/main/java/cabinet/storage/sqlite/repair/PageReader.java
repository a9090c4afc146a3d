package cabinet.storage.sqlite.repair;

import cabinet.storage.sqlite.database.Header;
import java.io.IOException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.BitSet;
import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.TreeMap;

/**
 * Reads the rows of one page, trusting as little of it as it can. It follows no tree, so damage
 * elsewhere hides nothing, and a damaged row costs only itself.
 *
 * @param isWiped whether deleted rows were overwritten, so that whatever is still there is live
 * @param explained gathers the pages that have been read in full
 */
record PageReader(PageFile file, boolean isWiped, BitSet explained) {
  private static final int TABLE_BRANCH = 0x05;
  private static final int SIZE = Header.PAGE_BYTES;

  /** The kinds of page that hold rows. */
  private enum Kind {
    TABLE_LEAF(0x0d, 8),
    INDEX_LEAF(0x0a, 8),
    INDEX_BRANCH(0x02, 12);

    private final int flag;
    private final int headerBytes;

    Kind(int flag, int headerBytes) {
      this.flag = flag;
      this.headerBytes = headerBytes;
    }
  }

  /** The rows of a page other than the first. If it reads badly as its kind, that may be wrong. */
  List<RawRow> rowsOf(int number) throws IOException {
    ByteBuffer page = file.page(number);
    List<RawRow> best = List.of();
    if (page.get(0) == TABLE_BRANCH && page.getChar(3) > 0) {
      explained.set(number);
    }
    for (Kind kind : Kind.values()) {
      List<RawRow> rows = rowsOf(page, kind);
      if (page.get(0) == kind.flag && rows.size() >= page.getChar(3)) {
        explained.set(number);
        return rows;
      }
      best = rows.size() > best.size() ? rows : best;
    }
    return best;
  }

  /**
   * The count of cells and the start of their area check each other: below that start lie stale
   * copies of rows that have moved, and past that count lie stale pointers.
   */
  private List<RawRow> rowsOf(ByteBuffer page, Kind kind) throws IOException {
    int count = page.getChar(3);
    int areaStart = page.getChar(5);
    NavigableMap<Integer, RawRow> rows = new TreeMap<>();
    int counted = 0;
    for (int i = 0, at = kind.headerBytes;
        at < (rows.isEmpty() ? SIZE : rows.lastKey()) && (isWiped || i < count);
        i++, at += 2) {
      int cell = page.getChar(at);
      if (cell > at && (i < count || cell >= areaStart) && !rows.containsKey(cell)) {
        Optional<RawRow> row = rowAt(page, cell, kind);
        row.ifPresent(found -> rows.put(cell, found));
        counted += row.isPresent() && i < count ? 1 : 0;
      }
      if (i >= count && at >= areaStart) {
        break;
      }
    }
    return List.copyOf((counted == count ? rows : rows.tailMap(areaStart)).values());
  }

  private Optional<RawRow> rowAt(ByteBuffer page, int cell, Kind kind) throws IOException {
    try {
      page.position(cell + (kind == Kind.INDEX_BRANCH ? Integer.BYTES : 0));
      long length = RawRow.varint(page);
      OptionalLong rowid =
          kind == Kind.TABLE_LEAF ? OptionalLong.of(RawRow.varint(page)) : OptionalLong.empty();
      Objects.checkIndex(length, (long) file.count() * SIZE);
      return Optional.of(RawRow.decode(rowid, payload(page, Math.toIntExact(length), kind)));
    } catch (IllegalArgumentException
        | IndexOutOfBoundsException
        | BufferUnderflowException
        | ArithmeticException notARow) {
      return Optional.empty();
    }
  }

  /** A long record goes on in a chain of pages. The file format fixes how much of it stays here. */
  private ByteBuffer payload(ByteBuffer page, int length, Kind kind) throws IOException {
    int most = kind == Kind.TABLE_LEAF ? SIZE - 35 : (SIZE - 12) * 64 / 255 - 23;
    if (length <= most) {
      return page.slice(page.position(), length);
    }
    int least = (SIZE - 12) * 32 / 255 - 23;
    int fitting = least + (length - least) % (SIZE - Integer.BYTES);
    int local = fitting <= most ? fitting : least;
    ByteBuffer whole = ByteBuffer.allocate(length).put(page.slice(page.position(), local));
    for (int number = page.getInt(page.position() + local); whole.hasRemaining(); ) {
      ByteBuffer next = file.page(number);
      explained.set(number);
      whole.put(next.slice(Integer.BYTES, Math.min(whole.remaining(), SIZE - Integer.BYTES)));
      number = next.getInt(0);
    }
    return whole.flip();
  }
}

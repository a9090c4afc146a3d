package cabinet.storage.sqlite.repair;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * A row as SQLite's file format has it, of whichever table or index.
 *
 * @param rowid absent in an index, and in a table without rowids
 * @param values each a {@code Long}, {@code String}, {@code byte[]} or null
 */
record RawRow(OptionalLong rowid, List<@Nullable Object> values) {
  private static final int[] INTEGER_BYTES = {0, 1, 2, 3, 4, 6, 8};

  /** Decodes a record, or throws unless it fills the buffer exactly. */
  static RawRow decode(OptionalLong rowid, ByteBuffer record) {
    int bodyStart = Math.toIntExact(varint(record));
    ByteBuffer body = record.duplicate().position(bodyStart);
    List<@Nullable Object> values = new ArrayList<>();
    while (record.position() < bodyStart) {
      values.add(value(Math.toIntExact(varint(record)), body));
    }
    if (values.isEmpty() || record.position() != bodyStart || body.hasRemaining()) {
      throw new IllegalArgumentException("not a record");
    }
    return new RawRow(rowid, values);
  }

  static long varint(ByteBuffer bytes) {
    long value = 0;
    for (int i = 0; i < 8; i++) {
      byte next = bytes.get();
      value = value << 7 | (next & 0x7f);
      if (next >= 0) {
        return value;
      }
    }
    return value << 8 | (bytes.get() & 0xff);
  }

  private static @Nullable Object value(int type, ByteBuffer body) {
    return switch (type) {
      case 0 -> null;
      case 1, 2, 3, 4, 5, 6 -> new BigInteger(take(body, INTEGER_BYTES[type])).longValue();
      case 8, 9 -> type - 8L;
      case 7, 10, 11 -> throw new IllegalArgumentException("no column has this type");
      default -> {
        byte[] bytes = take(body, (type - 12) / 2);
        yield type % 2 == 0 ? bytes : new String(bytes, UTF_8);
      }
    };
  }

  private static byte[] take(ByteBuffer body, int length) {
    Objects.checkFromIndexSize(body.position(), length, body.limit());
    byte[] bytes = new byte[length];
    body.get(bytes);
    return bytes;
  }
}

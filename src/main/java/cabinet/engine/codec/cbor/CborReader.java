package cabinet.engine.codec.cbor;

import static java.nio.charset.StandardCharsets.UTF_8;

import cabinet.engine.codec.Budget;
import cabinet.engine.codec.CodecException;
import java.util.Arrays;
import java.util.List;

/** Reads CBOR items from bytes that may come from anyone. No length is believed unchecked. */
public class CborReader {
  /** What {@link #beginMap} gives for a map that does not say how many entries it has. */
  private static final int UNTIL_BREAK = -1;

  private static final List<String> MAJOR_NAMES =
      List.of(
          "a number",
          "a number",
          "bytes",
          "text",
          "a list",
          "a map",
          "a tag",
          "another kind of value");

  public final Budget budget;
  private final byte[] bytes;
  private int at;

  public CborReader(byte[] bytes, Budget budget) {
    this.bytes = bytes;
    this.budget = budget;
  }

  /** The first byte of the next item. */
  public int peek() {
    require(1);
    return bytes[at] & 0xff;
  }

  public int peekMajor() {
    return peek() & 0xe0;
  }

  public boolean skipIf(int first) {
    boolean found = peek() == first;
    at += found ? 1 : 0;
    return found;
  }

  /** Passes over the next item if it is the given one, which saves decoding an expected name. */
  public boolean skipIf(byte[] item) {
    if (item.length > bytes.length - at) {
      return false;
    }
    for (int i = 0; i < item.length; i++) {
      if (bytes[at + i] != item[i]) {
        return false;
      }
    }
    at += item.length;
    return true;
  }

  public boolean readBoolean() {
    if (skipIf(Cbor.TRUE)) {
      return true;
    }
    if (skipIf(Cbor.FALSE)) {
      return false;
    }
    throw unexpected("true or false");
  }

  public int readInt() {
    int first = peek();
    if (first < Cbor.ONE_BYTE) {
      at++;
      return first;
    }
    return (int) readLong(Integer.MIN_VALUE, Integer.MAX_VALUE);
  }

  public long readLong(long least, long most) {
    long value = readLong();
    if (value < least || value > most) {
      throw new CodecException("cannot hold " + value);
    }
    return value;
  }

  /** Any number will do, as in a cast, so that a migration need not mind its kind. */
  public long readLong() {
    return switch (peekMajor()) {
      case Cbor.UNSIGNED -> readArgument();
      case Cbor.NEGATIVE -> ~readArgument();
      default -> {
        double number = readFraction();
        if (Double.isNaN(number) || Math.abs(number) >= 0x1p63) {
          throw new CodecException("cannot hold " + number);
        }
        yield (long) number;
      }
    };
  }

  public double readDouble() {
    return peekMajor() <= Cbor.NEGATIVE ? (double) readLong() : readFraction();
  }

  public byte[] readBytes() {
    int length = readLength(Cbor.BYTES);
    at += length;
    return Arrays.copyOfRange(bytes, at - length, at);
  }

  public String readText() {
    if (!skipIf(Cbor.TEXT + Cbor.INDEFINITE)) {
      return readPiece();
    }
    StringBuilder text = new StringBuilder();
    while (!skipIf(Cbor.BREAK)) {
      text.append(readPiece());
    }
    return text.toString();
  }

  /** A map's key, which is text or a whole number, as text. */
  public String readKey() {
    return peekMajor() <= Cbor.NEGATIVE ? Long.toString(readLong()) : readText();
  }

  long readTag() {
    expect(Cbor.TAG);
    return readArgument();
  }

  /** How many items follow. They are paid for, so the caller may make room for them all. */
  public int beginArray() {
    int items = readLength(Cbor.ARRAY);
    budget.descend();
    budget.spend(items);
    return items;
  }

  public void beginPair() {
    if (beginArray() != 2) {
      throw new CodecException("is not a pair");
    }
  }

  public void endArray() {
    budget.ascend();
  }

  /** Gives the size to pass to {@link #hasEntry}. */
  public int beginMap() {
    budget.descend();
    return skipIf(Cbor.MAP + Cbor.INDEFINITE) ? UNTIL_BREAK : readLength(Cbor.MAP);
  }

  /** Whether the map has an entry with this index. If not, the map has ended. */
  public boolean hasEntry(int size, int index) {
    if (size == UNTIL_BREAK ? skipIf(Cbor.BREAK) : index == size) {
      budget.ascend();
      return false;
    }
    budget.spend(1);
    return true;
  }

  /** Passes over the next item, and keeps none of it. */
  public void skip() {
    while (peekMajor() == Cbor.TAG) {
      readTag();
    }
    switch (peekMajor()) {
      case Cbor.ARRAY -> skipItems(beginArray());
      case Cbor.MAP -> {
        for (int size = beginMap(), i = 0; hasEntry(size, i); i++) {
          readKey();
          skip();
        }
      }
      case Cbor.TEXT -> readText();
      case Cbor.BYTES -> readBytes();
      default -> {
        if (!skipIf(Cbor.NULL) && !skipIf(Cbor.TRUE) && !skipIf(Cbor.FALSE)) {
          readDouble();
        }
      }
    }
  }

  /** Passes over the rest of an array. */
  public void skipItems(int items) {
    for (int i = 0; i < items; i++) {
      skip();
    }
    endArray();
  }

  public void requireEnd() {
    if (at < bytes.length) {
      throw new CodecException("is followed by bytes that belong to nothing");
    }
  }

  private String readPiece() {
    int length = readLength(Cbor.TEXT);
    at += length;
    return new String(bytes, at - length, length, UTF_8);
  }

  private double readFraction() {
    if (skipIf(Cbor.FLOAT)) {
      return Float.intBitsToFloat((int) readDigits(4));
    }
    if (skipIf(Cbor.DOUBLE)) {
      return Double.longBitsToDouble(readDigits(8));
    }
    throw unexpected("a number");
  }

  /** Every byte, item or entry takes at least one of the bytes that remain. */
  private int readLength(int major) {
    expect(major);
    long length = readArgument();
    require((int) Math.min(length, Integer.MAX_VALUE));
    return (int) length;
  }

  private long readArgument() {
    int small = bytes[at++] & 0x1f;
    if (small < Cbor.ONE_BYTE) {
      return small;
    }
    long argument = small <= Cbor.ONE_BYTE + 3 ? readDigits(1 << (small - Cbor.ONE_BYTE)) : -1;
    if (argument < 0) {
      throw new CodecException("has a size or number that is out of range");
    }
    return argument;
  }

  private long readDigits(int count) {
    require(count);
    long value = 0;
    for (int i = 0; i < count; i++) {
      value = value << 8 | (bytes[at++] & 0xff);
    }
    return value;
  }

  private void expect(int major) {
    if (peekMajor() != major) {
      throw unexpected(MAJOR_NAMES.get(major >> 5));
    }
  }

  private CodecException unexpected(String wanted) {
    return new CodecException("should be " + wanted + ", but is " + MAJOR_NAMES.get(peek() >> 5));
  }

  private void require(int count) {
    if (count > bytes.length - at) {
      throw new CodecException("is cut short");
    }
  }
}

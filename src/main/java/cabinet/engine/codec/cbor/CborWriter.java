package cabinet.engine.codec.cbor;

import static java.nio.charset.StandardCharsets.UTF_8;

import cabinet.engine.codec.Budget;
import cabinet.engine.codec.CodecException;
import java.util.Arrays;

/** Writes CBOR items. Where CBOR offers a choice it is fixed here, since hashes depend on it. */
public class CborWriter {
  /** Longer text is written in pieces of so many UTF-16 units. */
  private static final int PIECE = 3996;

  public final Budget budget;
  private byte[] bytes = new byte[1024];
  private int size;

  public CborWriter(Budget budget) {
    this.budget = budget;
  }

  /** Text as an item, to be written many times with {@link #writeEncoded}. */
  public static byte[] encoded(String text) {
    CborWriter out = new CborWriter(new Budget(0));
    out.writeText(text);
    return out.toBytes();
  }

  public byte[] toBytes() {
    return Arrays.copyOf(bytes, size);
  }

  public void writeNull() {
    writeByte(Cbor.NULL);
  }

  public void writeBoolean(boolean value) {
    writeByte(value ? Cbor.TRUE : Cbor.FALSE);
  }

  public void writeInt(int value) {
    writeHead(value < 0 ? Cbor.NEGATIVE : Cbor.UNSIGNED, value < 0 ? ~value : value);
  }

  public void writeLong(long value) {
    int major = value < 0 ? Cbor.NEGATIVE : Cbor.UNSIGNED;
    long magnitude = value < 0 ? ~value : value;
    if (magnitude >>> 32 == 0) {
      writeHead(major, (int) magnitude);
    } else {
      writeEight(major + Cbor.ONE_BYTE + 3, magnitude);
    }
  }

  public void writeFloat(float value) {
    writeByte(Cbor.FLOAT);
    writeDigits(Float.floatToRawIntBits(value), 4);
  }

  public void writeDouble(double value) {
    writeEight(Cbor.DOUBLE, Double.doubleToRawLongBits(value));
  }

  public void writeBytes(byte[] value) {
    writeHead(Cbor.BYTES, value.length);
    writeEncoded(value);
  }

  public void writeText(String text) {
    if (text.length() <= PIECE) {
      writePiece(text);
      return;
    }
    writeByte(Cbor.TEXT + Cbor.INDEFINITE);
    for (int from = 0; from < text.length(); ) {
      int to = Math.min(from + PIECE, text.length());
      to -= to < text.length() && Character.isHighSurrogate(text.charAt(to - 1)) ? 1 : 0;
      writePiece(text.substring(from, to));
      from = to;
    }
    writeByte(Cbor.BREAK);
  }

  public void writeTag(int tag) {
    writeHead(Cbor.TAG, tag);
  }

  public void beginArray(int items) {
    budget.descend();
    budget.spend(items);
    writeHead(Cbor.ARRAY, items);
  }

  public void endArray() {
    budget.ascend();
  }

  public void beginMap(int entries) {
    budget.descend();
    budget.spend(entries);
    writeByte(Cbor.MAP + Cbor.INDEFINITE);
  }

  public void endMap() {
    budget.ascend();
    writeByte(Cbor.BREAK);
  }

  public void writeEmptyMap() {
    writeByte(Cbor.MAP);
  }

  public void writeEncoded(byte[] item) {
    makeRoom(item.length);
    System.arraycopy(item, 0, bytes, size, item.length);
    size += item.length;
  }

  private void writePiece(String text) {
    for (int i = 0; i < text.length(); i++) {
      // UTF-8 would put a question mark in its place.
      if (Character.isSurrogate(text.charAt(i))
          && (++i == text.length()
              || !Character.isSurrogatePair(text.charAt(i - 1), text.charAt(i)))) {
        throw new CodecException("holds half of a character, which cannot be stored");
      }
    }
    byte[] utf8 = text.getBytes(UTF_8);
    writeHead(Cbor.TEXT, utf8.length);
    writeEncoded(utf8);
  }

  /** The argument is unsigned. It is no {@code long}, which is slow in a browser. */
  private void writeHead(int major, int argument) {
    if (argument >= 0 && argument < Cbor.ONE_BYTE) {
      writeByte(major + argument);
    } else {
      int width = argument >>> 8 == 0 ? 0 : argument >>> 16 == 0 ? 1 : 2;
      writeByte(major + Cbor.ONE_BYTE + width);
      writeDigits(argument, 1 << width);
    }
  }

  private void writeEight(int first, long value) {
    writeByte(first);
    writeDigits((int) (value >>> 32), 4);
    writeDigits((int) value, 4);
  }

  private void writeDigits(int value, int count) {
    makeRoom(count);
    for (int shift = 8 * (count - 1); shift >= 0; shift -= 8) {
      bytes[size++] = (byte) (value >>> shift);
    }
  }

  private void writeByte(int value) {
    makeRoom(1);
    bytes[size++] = (byte) value;
  }

  private void makeRoom(int more) {
    if (more > bytes.length - size) {
      bytes = Arrays.copyOf(bytes, 2 * size + more);
    }
  }
}

package cabinet.render.ansi;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;

/** The bytes of one write to a terminal. It is reused, so that a frame allocates nothing. */
public final class OutputBuffer {
  private byte[] bytes = new byte[8192];
  private int length;

  public int length() {
    return length;
  }

  public void writeTo(OutputStream out) throws IOException {
    out.write(bytes, 0, length);
  }

  @Override
  public String toString() {
    return new String(bytes, 0, length, UTF_8);
  }

  void clear() {
    length = 0;
  }

  OutputBuffer add(int b) {
    makeRoom(1);
    bytes[length++] = (byte) b;
    return this;
  }

  OutputBuffer ascii(String text) {
    for (int i = 0; i < text.length(); i++) {
      add(text.charAt(i));
    }
    return this;
  }

  /** Begins a control sequence. */
  OutputBuffer csi() {
    makeRoom(2);
    bytes[length] = 0x1b;
    bytes[length + 1] = '[';
    length += 2;
    return this;
  }

  /** A control sequence with one number, which is left out where it is 1. */
  void command(int count, char letter) {
    csi();
    if (count != 1) {
      number(count);
    }
    add(letter);
  }

  /** Each digit is written and then kept or not, since a branch here is often mispredicted. */
  OutputBuffer number(int value) {
    if (value >= 1000) {
      return number(value / 10).add('0' + value % 10);
    }
    makeRoom(3);
    int end = length;
    bytes[end] = (byte) ('0' + value / 100);
    end += (99 - value) >>> 31;
    bytes[end] = (byte) ('0' + value / 10 % 10);
    end += (9 - value) >>> 31;
    bytes[end] = (byte) ('0' + value % 10);
    length = end + 1;
    return this;
  }

  private void makeRoom(int count) {
    if (length + count > bytes.length) {
      bytes = Arrays.copyOf(bytes, 2 * bytes.length);
    }
  }

  /** Replaces the last byte: a list's trailing separator becomes its sequence's final letter. */
  void endWith(char last) {
    bytes[length - 1] = (byte) last;
  }

  /** One character in UTF-8. The JDK's encoders would need a string or a buffer for each. */
  void character(int code) {
    if (code < 0x80) {
      add(code);
      return;
    }
    int following = code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
    add((0xff80 >> following) | (code >> (6 * following)));
    for (int shift = 6 * (following - 1); shift >= 0; shift -= 6) {
      add(0x80 | ((code >> shift) & 0x3f));
    }
  }

  public byte[] toBytes() {
    return Arrays.copyOf(bytes, length);
  }
}

package cabinet.kernel;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;

/** Packing and fingerprints for what is stored. */
final class Bytes {
  /** No honest state comes near this, so a damaged or hostile one cannot fill the memory. */
  private static final int MOST_UNPACKED = 64 << 20;

  private Bytes() {}

  /** The bytes in zlib's format, whose checksum also shows up any later damage. */
  static byte[] pack(byte[] plain) {
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    try (Deflater quick = new Deflater(Deflater.BEST_SPEED);
        OutputStream out = new DeflaterOutputStream(packed, quick)) {
      out.write(plain);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return packed.toByteArray();
  }

  static byte[] unpack(byte[] packed) {
    try (InputStream in = new InflaterInputStream(new ByteArrayInputStream(packed))) {
      byte[] plain = in.readNBytes(MOST_UNPACKED);
      if (in.read() >= 0) {
        throw new IOException("it unpacks to more than 64 MiB");
      }
      return plain;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The first 128 bits of the SHA-256, in hexadecimal. */
  static String digest(byte[] bytes) {
    try {
      return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(bytes), 0, 16);
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("every Java has SHA-256", e);
    }
  }
}

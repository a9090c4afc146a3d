package cabinet.engine.recording;

import cabinet.engine.codec.Platform;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;

/** Packing and fingerprints for what is stored. */
public final class Bytes {
  /** No honest state comes near this, so a damaged or hostile one cannot fill the memory. */
  private static final int MOST_UNPACKED = 64 << 20;

  private Bytes() {}

  /** The bytes in zlib's format, whose checksum also shows up any later damage. */
  public static byte[] pack(byte[] plain) {
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    try (Deflater quick = new Deflater(Deflater.BEST_SPEED);
        OutputStream out = new DeflaterOutputStream(packed, quick)) {
      out.write(plain);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return packed.toByteArray();
  }

  public static byte[] unpack(byte[] packed) {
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
  public static String digest(byte[] bytes) {
    byte[] hash = Platform.sha256(bytes);
    StringBuilder digest = new StringBuilder(32);
    for (int i = 0; i < 16; i++) {
      digest
          .append(Character.forDigit((hash[i] >> 4) & 0xf, 16))
          .append(Character.forDigit(hash[i] & 0xf, 16));
    }
    return digest.toString();
  }
}

package cabinet.frontend.web;

import cabinet.engine.recording.Bytes;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.zip.GZIPOutputStream;
import org.jspecify.annotations.Nullable;

/** One of the web app's files. */
public final class WebFile {
  private static final Map<String, String> TYPES =
      Map.of(
          "html",
          "text/html; charset=utf-8",
          "css",
          "text/css; charset=utf-8",
          "js",
          "text/javascript; charset=utf-8",
          "json",
          "application/json",
          "webmanifest",
          "application/manifest+json",
          "svg",
          "image/svg+xml");

  private final String type;
  private final byte[] body;
  private final String digest;
  private byte @Nullable [] gzipped;

  WebFile(String name, byte[] body) {
    type =
        TYPES.getOrDefault(name.substring(name.lastIndexOf('.') + 1), "application/octet-stream");
    this.body = body;
    digest = Bytes.digest(body);
  }

  public String type() {
    return type;
  }

  public byte[] body() {
    return body;
  }

  public String digest() {
    return digest;
  }

  public synchronized byte[] gzipped() {
    if (gzipped == null) {
      ByteArrayOutputStream packed = new ByteArrayOutputStream();
      try (OutputStream out = new GZIPOutputStream(packed)) {
        out.write(body);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
      gzipped = packed.toByteArray();
    }
    return gzipped;
  }
}

package cabinet.host.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import cabinet.api.Size;
import cabinet.api.Sound;
import cabinet.api.Text;
import cabinet.render.Bitmap;
import cabinet.render.sound.Synth;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What the page is made of, and the pictures and sounds that it fetches, all from the jar. */
final class Assets {
  @SuppressWarnings("ArrayRecordComponent") // The bytes are sent, and never compared.
  record Asset(String type, byte[] body) {}

  private static final String BINARY = "application/octet-stream";
  private static final Map<String, String> TYPES =
      Map.of(
          "html", "text/html", "css", "text/css", "js", "text/javascript", "svg", "image/svg+xml");
  private static final Pattern FILE = Pattern.compile("/([a-z]+\\.(html|css|js|svg))");
  private static final Pattern SOUND = Pattern.compile("/sounds/([0-9]{1,2})");
  private static final String SHEETS = "/sheets/";

  private final Map<String, Asset> made = new ConcurrentHashMap<>();

  Optional<Asset> find(String path) {
    return Optional.ofNullable(
        made.computeIfAbsent(
            path, _ -> make(path.equals("/") ? "/index.html" : path).orElse(null)));
  }

  private static Optional<Asset> make(String path) {
    Matcher file = FILE.matcher(path);
    if (file.matches() && Assets.class.getResource(file.group(1)) != null) {
      return Optional.of(
          new Asset(
              TYPES.get(file.group(2)) + "; charset=utf-8",
              Text.resource(Assets.class, file.group(1)).getBytes(UTF_8)));
    }
    Matcher sound = SOUND.matcher(path);
    if (sound.matches() && Integer.parseInt(sound.group(1)) < WebListener.SOUNDS.size()) {
      return Optional.of(
          new Asset(BINARY, samples(WebListener.SOUNDS.get(Integer.parseInt(sound.group(1))))));
    }
    return path.startsWith(SHEETS)
        ? Bitmap.named(path.substring(SHEETS.length()))
            .map(bitmap -> new Asset(BINARY, pixels(bitmap)))
        : Optional.empty();
  }

  /** The rate, and then 16-bit samples, little-endian. */
  private static byte[] samples(Sound sound) {
    short[] samples = Synth.samples(sound);
    ByteBuffer bytes =
        ByteBuffer.allocate(Integer.BYTES + Short.BYTES * samples.length)
            .order(ByteOrder.LITTLE_ENDIAN)
            .putInt(Synth.RATE);
    bytes.asShortBuffer().put(samples);
    return bytes.array();
  }

  /** The width, and then red, green, blue and alpha for each pixel. */
  private static byte[] pixels(Bitmap bitmap) {
    ByteBuffer bytes =
        ByteBuffer.allocate(Integer.BYTES * (1 + bitmap.width() * bitmap.height()))
            .putInt(bitmap.width());
    new Size(bitmap.height(), bitmap.width())
        .cells()
        .forEach(
            at -> bytes.putInt(Integer.rotateLeft(bitmap.pixel(at.column(), at.row()), Byte.SIZE)));
    return bytes.array();
  }
}

package cabinet.render.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import cabinet.api.Size;
import cabinet.render.Frame;
import cabinet.render.Look;
import cabinet.render.ansi.FrameEncoder;
import cabinet.render.ansi.Modes;
import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * A clip as an asciicast, version 2: a line of header, and a line for each write to the terminal.
 */
public final class Cast {
  private static final Gson JSON = new GsonBuilder().disableHtmlEscaping().create();

  private final OutputStream out;
  private final FrameEncoder encoder = new FrameEncoder(Look.FULL);
  private long millis;

  private Cast(OutputStream out) {
    this.out = out;
  }

  public static void write(Clip clip, OutputStream out) throws IOException {
    Cast cast = new Cast(out);
    Size size = clip.sizeFor(Look.FULL);
    cast.line(
        new TreeMap<>(
            Map.of(
                "version",
                2,
                "width",
                size.columns(),
                "height",
                size.rows(),
                "title",
                clip.replay().installed().title(),
                "env",
                Map.of("TERM", "xterm-256color"))));
    cast.output(Modes.BEGIN_PICTURE);
    clip.show(Look.FULL, 1, cast::frame);
    cast.output(Modes.END_PICTURE + "\033[" + size.rows() + "H\r\n");
  }

  private void frame(Frame frame, int stays) throws IOException {
    // Whoever plays the cast is only watching, so their mouse is left alone.
    output(encoder.encode(frame).toString().replace(Modes.POINTER_ON, ""));
    millis += stays;
  }

  private void output(String text) throws IOException {
    if (!text.isEmpty()) {
      line(List.of(BigDecimal.valueOf(millis, 3), "o", text));
    }
  }

  private void line(Object value) throws IOException {
    out.write(JSON.toJson(value).getBytes(UTF_8));
    out.write('\n');
  }
}

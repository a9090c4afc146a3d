package cabinet.frontend.web;

import cabinet.api.Device;
import cabinet.api.Pace;
import cabinet.api.Size;
import cabinet.api.Sound;
import cabinet.engine.InstalledGame;
import cabinet.engine.Simulation;
import cabinet.render.Bitmap;
import cabinet.render.Frame;
import cabinet.render.Look;
import cabinet.render.page.PageEncoder;
import cabinet.render.sound.Synth;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Map;

/** The pictures and sounds that the page fetches, in forms that it can use as they are. */
final class Media {
  private static final long COVER_MILLIS = 9000;
  private static final long COVER_TURNS = 40;

  private Media() {}

  /** A frame from some way into a game that its autopilot plays. */
  static byte[] cover(InstalledGame<?, ?> game) {
    Simulation<?, ?> run = new Simulation<>(game, game.setUp(1, Map.of(), false, _ -> {}));
    Pace pace = game.description().pace();
    if (game.game().autopilot().isPresent()) {
      run.withAutopilot().run(pace.isRealTime() ? COVER_MILLIS / pace.millis() : COVER_TURNS);
    }
    Frame frame = new Frame(run.view().size().atMost(Look.WINDOW), Look.PIXELS);
    frame.paintFor(Device.TOUCH);
    run.view().draw(frame.canvas());
    return new PageEncoder().encode(frame);
  }

  /** The rate, and then 16-bit samples, little-endian. */
  static byte[] samples(Sound sound) {
    short[] samples = Synth.samples(sound);
    ByteBuffer bytes =
        ByteBuffer.allocate(Integer.BYTES + Short.BYTES * samples.length)
            .order(ByteOrder.LITTLE_ENDIAN)
            .putInt(Synth.RATE);
    bytes.asShortBuffer().put(samples);
    return bytes.array();
  }

  /** The width, and then red, green, blue and alpha for each pixel. */
  static byte[] pixels(Bitmap bitmap) {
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

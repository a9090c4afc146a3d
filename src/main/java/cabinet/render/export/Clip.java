package cabinet.render.export;

import cabinet.api.Size;
import cabinet.engine.recording.Playback;
import cabinet.engine.recording.Replay;
import cabinet.render.Frame;
import cabinet.render.Look;
import java.io.IOException;
import java.util.function.DoubleConsumer;
import java.util.stream.LongStream;

/**
 * A stretch of a replay, as frames at their times.
 *
 * @param progress told what share of the frames has been shown, from 0 to 1
 */
public record Clip(Replay<?, ?> replay, long fromTick, long toTick, DoubleConsumer progress) {
  /** Takes one frame, and how many milliseconds it stays for. */
  interface Audience {
    void see(Frame frame, int millis) throws IOException;
  }

  private static final int LAST_FRAME_MILLIS = 2000;

  /** The canvas for a look: pictures take the room that the game asks for, up to a window's. */
  Size sizeFor(Look look) {
    Size wanted = new Playback<>(replay, fromTick).view().size();
    return look.pixels() ? wanted.atMost(Look.WINDOW) : Size.STANDARD;
  }

  /** Shows the frames in order, skipping ticks so that none stays for less than the given time. */
  void show(Look look, int shortestMillis, Audience audience) throws IOException {
    Playback<?, ?> playback = new Playback<>(replay, fromTick);
    int stride = Math.ceilDiv(shortestMillis, replay.tickMillis());
    Frame frame = new Frame(sizeFor(look), look);
    while (true) {
      frame.clear();
      playback.view().draw(frame.canvas());
      long ticks = Math.min(stride, toTick - playback.position());
      audience.see(frame, ticks == 0 ? LAST_FRAME_MILLIS : stride * replay.tickMillis());
      progress.accept((playback.position() - fromTick + 1.0) / (toTick - fromTick + 1));
      if (ticks == 0) {
        return;
      }
      LongStream.range(0, ticks).forEach(_ -> playback.advance(_ -> {}));
    }
  }
}

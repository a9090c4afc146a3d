package cabinet.bench.encoders;

import cabinet.render.Frame;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** One way to get frames onto an xterm with 256 colours. No game's footage has wide characters. */
public interface Racer {
  /** What a frame cost on average, the first aside. Only Java's allocation is counted. */
  record Lap(double micros, double allocatedBytes) {}

  String name();

  /** Sends the frames to a file, with one flush each. */
  Lap run(List<Frame> frames, Path stream) throws IOException;
}

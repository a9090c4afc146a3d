package cabinet.bench.encoders;

import cabinet.render.Frame;
import com.sun.management.ThreadMXBean;
import java.io.BufferedOutputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.List;

/** A racer on this JVM. Turning frames into its library's own cells is done off the clock. */
abstract class JavaRacer implements Racer {
  private static final ThreadMXBean THREAD = (ThreadMXBean) ManagementFactory.getThreadMXBean();

  interface Reel {
    void show(int frame) throws IOException;
  }

  abstract Reel load(List<Frame> frames, OutputStream out) throws IOException;

  @Override
  public Lap run(List<Frame> frames, Path stream) throws IOException {
    try (OutputStream out =
        new BufferedOutputStream(new FileOutputStream(stream.toFile()), 1 << 16)) {
      Reel reel = load(frames, out);
      reel.show(0);
      long allocated = THREAD.getCurrentThreadAllocatedBytes();
      long start = THREAD.getCurrentThreadCpuTime();
      for (int i = 1; i < frames.size(); i++) {
        reel.show(i);
      }
      long nanos = THREAD.getCurrentThreadCpuTime() - start;
      allocated = THREAD.getCurrentThreadAllocatedBytes() - allocated;
      double timed = frames.size() - 1;
      return new Lap(nanos / 1e3 / timed, allocated / timed);
    }
  }
}

package cabinet.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import cabinet.api.Text;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.jline.terminal.impl.jni.JniNativePty;
import org.jline.terminal.impl.jni.JniTerminalProvider;

/** A real program on a real pseudo-terminal of 80 x 24, with nothing between it and the clock. */
final class OnPty implements AutoCloseable {
  private final JniNativePty pty;
  private final Process process;
  private final InputStream output;
  private final OutputStream input;
  private final byte[] buffer = new byte[1 << 16];
  private final long startedAt;

  OnPty(Path home, String... command) throws IOException {
    pty = (JniNativePty) new JniTerminalProvider().open(null, org.jline.terminal.Size.of(80, 24));
    java.io.File device = new java.io.File(pty.getName());
    ProcessBuilder builder =
        new ProcessBuilder(command)
            .redirectInput(device)
            .redirectOutput(device)
            .redirectError(device);
    builder
        .environment()
        .putAll(
            Map.of("CABINET_HOME", home.toString(), "TERM", "xterm-256color", "LANG", "C.UTF-8"));
    output = pty.getMasterInput();
    input = pty.getMasterOutput();
    startedAt = System.nanoTime();
    process = builder.start();
  }

  void type(String keys) throws IOException {
    input.write(keys.getBytes(UTF_8));
    input.flush();
  }

  /**
   * Reads until the text has been written in one piece, and returns the milliseconds since the
   * launch.
   */
  double await(String text) throws IOException {
    StringBuilder seen = new StringBuilder();
    CompletableFuture<Void> patience =
        CompletableFuture.runAsync(
            () -> {
              System.err.println(
                  "'" + text + "' never came, in " + Text.printable(seen.toString()));
              process.destroyForcibly();
              System.exit(1);
            },
            CompletableFuture.delayedExecutor(20, TimeUnit.SECONDS));
    while (seen.indexOf(text) < 0) {
      seen.append(read());
    }
    double millis = Samples.millisSince(startedAt);
    patience.cancel(false);
    return millis;
  }

  /** Waits for the next write. */
  String read() throws IOException {
    return new String(buffer, 0, output.read(buffer), UTF_8);
  }

  /** Reads all that is written in the given time, and counts the bytes. */
  long drain(Duration time) throws IOException, InterruptedException {
    long bytes = 0;
    for (long end = System.nanoTime() + time.toNanos(); System.nanoTime() < end; Thread.sleep(1)) {
      while (output.available() > 0) {
        bytes += output.read(buffer);
      }
    }
    return bytes;
  }

  /** The processor time of all its threads so far, from Linux's scheduler. */
  double cpuMillis() throws IOException {
    return cpuMillis(process);
  }

  static double cpuMillis(Process process) throws IOException {
    long nanos = 0;
    try (Stream<Path> threads = Files.list(Path.of("/proc/" + process.pid() + "/task"))) {
      for (Path thread : threads.toList()) {
        nanos += Long.parseLong(Files.readString(thread.resolve("schedstat")).split(" ", -1)[0]);
      }
    }
    return nanos / 1e6;
  }

  double residentMebibytes() throws IOException {
    return Long.parseLong(
            Files.readString(Path.of("/proc/" + process.pid() + "/statm")).split(" ", -1)[1])
        / 256.0;
  }

  @Override
  public void close() throws IOException {
    process.destroyForcibly().onExit().join();
    pty.close();
  }
}

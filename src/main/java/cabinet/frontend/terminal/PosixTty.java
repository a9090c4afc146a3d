package cabinet.frontend.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import cabinet.api.Size;
import cabinet.render.Look;
import java.io.ByteArrayInputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jline.terminal.Attributes;
import org.jline.terminal.impl.jni.JniTerminalProvider;
import org.jline.terminal.spi.Pty;
import org.jline.terminal.spi.SystemStream;
import org.jline.utils.NonBlocking;
import org.jline.utils.NonBlockingReader;
import org.jline.utils.Signals;

/** A Unix terminal. JLine's bare device serves: its full terminal takes 25 ms longer to start. */
record PosixTty(Pty pty, InputStream input, OutputStream output) implements Tty {
  static Optional<Tty> open() throws IOException {
    // This comes first so that the start-up cache, which is trained with no terminal, has it.
    InputStream input = standardInput();
    JniTerminalProvider system = new JniTerminalProvider();
    if (!system.isSystemStream(SystemStream.Input) || !system.isSystemStream(SystemStream.Output)) {
      return Optional.empty();
    }
    return Optional.of(
        new PosixTty(
            system.current(SystemStream.Output), input, new FileOutputStream(FileDescriptor.out)));
  }

  /**
   * Closing a channel wakes the thread that reads it, which System.in cannot do. The JVM would wait
   * 300 ms for that thread on its way out. The descriptor stays open, for setting modes.
   */
  private static InputStream standardInput() {
    return Channels.newInputStream(
        new FileInputStream(FileDescriptor.in) {
          @Override
          public void close() {}
        }.getChannel());
  }

  /** A new device that nobody watches, on which the given keys are typed. */
  static Tty unattended(String keys) throws IOException {
    Pty pty = new JniTerminalProvider().open(null, null);
    return new PosixTty(
        pty, new ByteArrayInputStream(keys.getBytes(UTF_8)), OutputStream.nullOutputStream());
  }

  @Override
  public Attributes modes() throws IOException {
    return pty.getAttr();
  }

  @Override
  public void setModes(Attributes modes) throws IOException {
    pty.setAttr(modes);
  }

  @Override
  public Size size() throws IOException {
    org.jline.terminal.Size size = pty.getSize();
    return new Size(size.getRows(), size.getColumns());
  }

  /** Where the launcher has changed the locale for the sake of file names, it names the user's. */
  @Override
  public Look look() {
    Map<String, String> environment = new HashMap<>(System.getenv());
    environment.compute("LC_ALL", (_, given) -> System.getProperty("cabinet.locale", given));
    return LookDetection.of(environment);
  }

  @Override
  public NonBlockingReader keys() {
    return NonBlocking.nonBlocking("keys", new InputStreamReader(input, UTF_8));
  }

  @Override
  public void releaseKeys() throws IOException {
    input.close();
  }

  @Override
  public void onResize(Runnable action) {
    Signals.register("WINCH", action);
  }

  @Override
  public boolean hasJobControl() {
    return true;
  }
}

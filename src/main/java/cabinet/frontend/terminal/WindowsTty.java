package cabinet.frontend.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import cabinet.api.Input;
import cabinet.api.Input.Pointer;
import cabinet.api.Size;
import cabinet.render.Look;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Optional;
import org.jline.terminal.Attributes;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.jline.utils.NonBlockingReader;

/** A Windows console, which JLine makes look like a terminal. */
final class WindowsTty implements Tty {
  private final Terminal terminal;
  private boolean tracking;
  private volatile boolean buttonDown;

  WindowsTty(Terminal terminal) {
    this.terminal = terminal;
  }

  static Optional<Tty> open() throws IOException {
    try {
      return Optional.of(
          new WindowsTty(
              TerminalBuilder.builder()
                  .system(true)
                  .provider("jni")
                  .dumb(false)
                  .systemOutput(TerminalBuilder.SystemOutput.SysOut)
                  .encoding(UTF_8)
                  .graphemeCluster(false)
                  .nativeSignals(false)
                  .build()));
    } catch (IllegalStateException noConsole) {
      return Optional.empty();
    }
  }

  @Override
  public Attributes modes() {
    return terminal.getAttributes();
  }

  @Override
  public void setModes(Attributes modes) {
    terminal.setAttributes(modes);
  }

  @Override
  public Size size() {
    return new Size(terminal.getSize().getRows(), terminal.getSize().getColumns());
  }

  /** There is no TERM or locale to go by, and every current console can show everything. */
  @Override
  public Look look() {
    return System.getenv().getOrDefault("NO_COLOR", "").isEmpty() ? Look.FULL : Look.PLAIN;
  }

  @Override
  public NonBlockingReader keys() {
    return terminal.reader();
  }

  @Override
  public void releaseKeys() {
    terminal.pause();
  }

  @Override
  public OutputStream output() {
    return terminal.output();
  }

  /** A console gives the mouse to a program by its input mode, whatever is written to it. */
  @Override
  public void trackPointer(boolean wanted) {
    if (wanted != tracking) {
      tracking = wanted;
      buttonDown = false;
      terminal.trackMouse(wanted ? Terminal.MouseTracking.Any : Terminal.MouseTracking.Off);
    }
  }

  /** JLine reports each step of a drag as another press of the button. */
  @Override
  public Input interpret(Input input) {
    if (!(input instanceof Pointer(Pointer.Action action, double row, double column))) {
      return input;
    }
    boolean wasDown = buttonDown;
    buttonDown = action == Pointer.Action.DOWN || action == Pointer.Action.DRAG;
    return wasDown && buttonDown ? new Pointer(Pointer.Action.DRAG, row, column) : input;
  }

  @Override
  public void onResize(Runnable action) {
    terminal.handle(Terminal.Signal.WINCH, _ -> action.run());
  }

  @Override
  public boolean hasJobControl() {
    return false;
  }
}

package cabinet.frontend.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.Input;
import cabinet.api.Input.Pointer;
import cabinet.api.Input.Pointer.Action;
import cabinet.api.Size;
import cabinet.render.Frame;
import cabinet.render.Look;
import cabinet.testing.Programs;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import org.jline.terminal.impl.AbstractWindowsTerminal;
import org.junit.jupiter.api.Test;

/** JLine's own Windows terminal, over a console that is only a mode. */
class WindowsTtyTest {
  private static final class FakeConsole extends AbstractWindowsTerminal<String> {
    private volatile int inputMode;

    FakeConsole() throws IOException {
      super(
          null,
          null,
          Writer.nullWriter(),
          "fake",
          TYPE_WINDOWS_VTP,
          UTF_8,
          false,
          SignalHandler.SIG_DFL,
          "in",
          0,
          "out",
          0);
    }

    boolean givesMouse() {
      return (inputMode & ENABLE_MOUSE_INPUT) != 0;
    }

    void mouse(boolean moved, boolean buttonDown, int column) throws IOException {
      processMouseEvent(moved ? 1 : 0, buttonDown ? 1 : 0, column, 0);
    }

    @Override
    protected int getConsoleMode(String console) {
      return inputMode;
    }

    @Override
    protected void setConsoleMode(String console, int mode) {
      inputMode = mode;
    }

    @Override
    protected boolean processConsoleInput() {
      return false;
    }

    @Override
    public org.jline.terminal.Size getSize() {
      throw new UnsupportedOperationException();
    }

    @Override
    public int getDefaultForegroundColor() {
      return -1;
    }

    @Override
    public int getDefaultBackgroundColor() {
      return -1;
    }
  }

  @Test
  void theMouseIsOnJustWhileAFrameWantsIt() throws IOException {
    try (FakeConsole console = new FakeConsole()) {
      TerminalWriter painter = new TerminalWriter(new WindowsTty(console), () -> {});
      Frame wanting = new Frame(Size.STANDARD, Look.FULL);
      wanting.canvas().trackPointer();
      painter.enter();
      for (Frame frame : List.of(wanting, new Frame(Size.STANDARD, Look.FULL), wanting)) {
        painter.show(frame);
        Programs.await("the mouse", console::givesMouse, on -> on == frame.tracksPointer());
      }
      painter.endReports();
      assertThat(console.givesMouse()).isFalse();
    }
  }

  @Test
  void movesAndDragsAreToldFromClicks() throws IOException {
    try (FakeConsole console = new FakeConsole()) {
      WindowsTty tty = new WindowsTty(console);
      tty.trackPointer(true);
      console.mouse(true, false, 0);
      console.mouse(false, true, 0);
      console.mouse(true, true, 1);
      console.mouse(false, false, 1);
      console.mouse(false, true, 1);
      List<Input> inputs = new ArrayList<>();
      KeyDecoder decoder = new KeyDecoder(50, input -> inputs.add(tty.interpret(input)));
      while (tty.keys().ready()) {
        decoder.accept((char) tty.keys().read());
      }
      assertThat(inputs)
          .containsExactly(
              new Pointer(Action.MOVE, 0.5, 0.5),
              new Pointer(Action.DOWN, 0.5, 0.5),
              new Pointer(Action.DRAG, 0.5, 1.5),
              new Pointer(Action.UP, 0.5, 1.5),
              new Pointer(Action.DOWN, 0.5, 1.5));
    }
  }
}

package cabinet.bench.encoders;

import static java.nio.charset.StandardCharsets.UTF_8;

import cabinet.render.Cells;
import cabinet.render.Frame;
import dev.tamboui.buffer.Buffer;
import dev.tamboui.buffer.Cell;
import dev.tamboui.layout.Position;
import dev.tamboui.layout.Size;
import dev.tamboui.style.Color;
import dev.tamboui.style.Style;
import dev.tamboui.terminal.AbstractBackend;
import dev.tamboui.terminal.Terminal;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** TamboUI's {@code Terminal}. It keeps no screen, so each frame sets every cell, ready made. */
public final class TambouiRacer extends JavaRacer {
  private final Map<Long, Cell> cells = new HashMap<>();

  private record Put(int at, Cell cell) {}

  @Override
  public String name() {
    return "TamboUI";
  }

  @Override
  Reel load(List<Frame> frames, OutputStream out) {
    int rows = frames.getFirst().size().rows();
    int columns = frames.getFirst().size().columns();
    Terminal<StreamBackend> terminal =
        new Terminal<>(new StreamBackend(new Size(columns, rows), out));
    List<List<Put>> puts =
        Change.all(
            frames,
            change ->
                new Put(
                    change.row() * columns + change.column(),
                    cells.computeIfAbsent(change.cell(), TambouiRacer::cell)));
    Cell[] screen = new Cell[rows * columns];
    return index ->
        terminal.draw(frame -> {
          for (Put put : puts.get(index)) {
            screen[put.at()] = put.cell();
          }
          Buffer buffer = frame.buffer();
          for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
              buffer.set(column, row, screen[row * columns + column]);
            }
          }
        });
  }

  private static Cell cell(long cell) {
    Style style =
        Style.EMPTY.fg(Color.indexed(Cells.ink(cell))).bg(Color.indexed(Cells.paper(cell)));
    style = Cells.has(cell, Cells.BOLD) ? style.bold() : style;
    style = Cells.has(cell, Cells.INVERSE) ? style.reversed() : style;
    return new Cell(Character.toString(Cells.glyph(cell)), style);
  }

  /**
   * TamboUI's own back ends open the system's terminal, and one needs an older JLine. All of them
   * leave the encoding to the class that this extends.
   */
  private static final class StreamBackend extends AbstractBackend {
    private final Size size;
    private final Writer writer;

    StreamBackend(Size size, OutputStream out) {
      this.size = size;
      writer = new BufferedWriter(new OutputStreamWriter(out, UTF_8));
    }

    @Override
    public void writeRaw(String data) throws IOException {
      writer.write(data);
    }

    @Override
    public void flush() throws IOException {
      writer.flush();
    }

    @Override
    public Size size() {
      return size;
    }

    @Override
    public Position getCursorPosition() {
      return Position.ORIGIN;
    }

    @Override
    public int read(int millis) {
      return -1;
    }

    @Override
    public int peek(int millis) {
      return -1;
    }

    @Override
    public void clear() {}

    @Override
    public void showCursor() {}

    @Override
    public void hideCursor() {}

    @Override
    public void enterAlternateScreen() {}

    @Override
    public void leaveAlternateScreen() {}

    @Override
    public void enableRawMode() {}

    @Override
    public void disableRawMode() {}

    @Override
    public void onResize(Runnable handler) {}

    @Override
    public void close() {}
  }
}

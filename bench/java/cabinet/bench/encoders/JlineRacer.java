package cabinet.bench.encoders;

import static java.nio.charset.StandardCharsets.UTF_8;

import cabinet.api.Size;
import cabinet.render.Cells;
import cabinet.render.Frame;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import org.jline.terminal.Terminal;
import org.jline.terminal.impl.DumbTerminal;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStringBuilder;
import org.jline.utils.AttributedStyle;
import org.jline.utils.Display;

/** JLine's full-screen {@code Display}, given rows that are already built. */
public final class JlineRacer extends JavaRacer {
  @Override
  public String name() {
    return "JLine";
  }

  @Override
  Reel load(List<Frame> frames, OutputStream out) throws IOException {
    Size size = frames.getFirst().size();
    // Despite its name, this is any type of terminal on a pair of streams.
    Terminal terminal =
        new DumbTerminal("peer", "xterm-256color", InputStream.nullInputStream(), out, UTF_8);
    terminal.setSize(org.jline.terminal.Size.of(size.columns(), size.rows()));
    Display display = new Display(terminal, true);
    display.resize(terminal.getSize());
    List<List<AttributedString>> screens = new ArrayList<>();
    AttributedString[] rows = new AttributedString[size.rows()];
    for (int i = 0; i < frames.size(); i++) {
      Frame frame = frames.get(i);
      Change.in(frames, i).stream()
          .mapToInt(Change::row)
          .distinct()
          .forEach(row -> rows[row] = row(frame, row));
      screens.add(new ArrayList<>(List.of(rows)));
    }
    return index -> display.update(screens.get(index), -1);
  }

  private static AttributedString row(Frame frame, int row) {
    AttributedStringBuilder text = new AttributedStringBuilder();
    for (int column = 0; column < frame.size().columns(); column++) {
      long cell = frame.cell(row, column);
      AttributedStyle style =
          AttributedStyle.DEFAULT.foreground(Cells.ink(cell)).background(Cells.paper(cell));
      style = Cells.has(cell, Cells.BOLD) ? style.bold() : style;
      style = Cells.has(cell, Cells.INVERSE) ? style.inverse() : style;
      text.style(style).append((char) Cells.glyph(cell));
    }
    return text.toAttributedString();
  }
}

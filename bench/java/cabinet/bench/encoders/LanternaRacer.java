package cabinet.bench.encoders;

import static java.nio.charset.StandardCharsets.UTF_8;

import cabinet.api.Size;
import cabinet.render.Cells;
import cabinet.render.Frame;
import com.googlecode.lanterna.SGR;
import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.TextCharacter;
import com.googlecode.lanterna.TextColor;
import com.googlecode.lanterna.screen.Screen;
import com.googlecode.lanterna.screen.TerminalScreen;
import com.googlecode.lanterna.terminal.ansi.ANSITerminal;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Lanterna's {@code TerminalScreen}, given only the cells that change. */
public final class LanternaRacer extends JavaRacer {
  private final Map<Long, TextCharacter> characters = new HashMap<>();

  private record Put(int row, int column, TextCharacter character) {}

  @Override
  public String name() {
    return "Lanterna";
  }

  @Override
  Reel load(List<Frame> frames, OutputStream out) throws IOException {
    Size size = frames.getFirst().size();
    Screen screen =
        new TerminalScreen(
            new ANSITerminal(InputStream.nullInputStream(), out, UTF_8) {
              @Override
              protected TerminalSize findTerminalSize() {
                return new TerminalSize(size.columns(), size.rows());
              }
            });
    screen.startScreen();
    screen.setCursorPosition(null);
    List<List<Put>> puts = Change.all(frames, this::put);
    return index -> {
      for (Put put : puts.get(index)) {
        screen.setCharacter(put.column(), put.row(), put.character());
      }
      screen.refresh(Screen.RefreshType.DELTA);
    };
  }

  private Put put(Change change) {
    return new Put(
        change.row(),
        change.column(),
        characters.computeIfAbsent(change.cell(), LanternaRacer::character));
  }

  private static TextCharacter character(long cell) {
    EnumSet<SGR> attributes = EnumSet.noneOf(SGR.class);
    if (Cells.has(cell, Cells.BOLD)) {
      attributes.add(SGR.BOLD);
    }
    if (Cells.has(cell, Cells.INVERSE)) {
      attributes.add(SGR.REVERSE);
    }
    return TextCharacter.fromString(
        Character.toString(Cells.glyph(cell)),
        new TextColor.Indexed(Cells.ink(cell)),
        new TextColor.Indexed(Cells.paper(cell)),
        attributes)[0];
  }
}

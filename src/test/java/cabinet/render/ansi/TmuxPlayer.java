package cabinet.render.ansi;

import static java.util.Collections.nCopies;

import cabinet.api.Size;
import cabinet.testing.Programs;
import cabinet.testing.Tmux;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.regex.Pattern;

/** Plays streams in a real terminal of the standard size, and tells what it then shows. */
public final class TmuxPlayer implements AutoCloseable {
  private static final Size WIDER = new Size(24, 81);

  /** Text in the VT100's second character set, which one of the benchmark's peers uses. */
  private static final Pattern LINE_DRAWING = Pattern.compile("\016([^\017]*)\017?");

  private static final Pattern LETTER_OR_PEN = Pattern.compile("\033[^m]*m|[a-z]");

  private final Tmux tmux;
  private final Path device;
  private int writes;

  public TmuxPlayer(Path scratch) {
    tmux =
        new Tmux(scratch).run("stty -opost -echo; echo ready-$((1+1)); read -r").await("ready-2");
    device = Path.of(tmux.ask("#{pane_tty}"));
  }

  public Emulator show(String stream) throws IOException {
    tmux.resize(Size.STANDARD);
    send("\033c\033[?1049h\033[2J" + stream);
    // A capture leaves out erased cells at the end of a row, so each row gets a mark beyond them.
    tmux.resize(WIDER);
    send("\033(B\033[H" + String.join("\n", nCopies(WIDER.rows(), "\033[81G|")));
    String lines = tmux.tmux("capture-pane", "-p", "-e").stripTrailing().replace("\n", "\r\n");
    return new Emulator(WIDER)
        .feed(LINE_DRAWING.matcher(lines).replaceAll(part -> inUnicode(part.group(1))));
  }

  /** The title that follows the text says that the terminal has taken all of it in. */
  private void send(String text) throws IOException {
    String title = "write-" + ++writes;
    Files.writeString(device, text + "\033]2;" + title + "\007", StandardOpenOption.WRITE);
    Programs.await(title, () -> tmux.ask("#{pane_title}"), title::equals);
  }

  private static String inUnicode(String lineDrawing) {
    return LETTER_OR_PEN
        .matcher(lineDrawing)
        .replaceAll(found -> {
          int index = "lqkxmjtuvwn".indexOf(found.group());
          return index < 0 ? "$0" : "┌─┐│└┘├┤┴┬┼".substring(index, index + 1);
        });
  }

  @Override
  public void close() {
    tmux.close();
  }
}

package cabinet.tools.escape;

import static java.nio.charset.StandardCharsets.UTF_8;

import cabinet.api.Refusal;
import cabinet.api.Text;
import cabinet.games.escape.Board;
import cabinet.games.escape.BoardReader;
import cabinet.games.escape.Campaign;
import cabinet.games.escape.NumberedLines;
import cabinet.games.escape.ScriptReader;
import cabinet.kernel.files.SafeFile;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;

/** Reads a board, or a script with all its boards, from the disk into clean texts for a run. */
public final class EscapeFiles {
  private static final int MOST_BYTES = 4 << 20;

  private final Consumer<String> notes;
  private final Map<String, String> texts = new TreeMap<>();

  private long bytes;

  private EscapeFiles(Consumer<String> notes) {
    this.notes = notes;
  }

  /** The texts that {@link Campaign#of} takes. What the file holds decides which kind it is. */
  public static Map<String, String> read(Path file, Consumer<String> notes) {
    EscapeFiles reader = new EscapeFiles(notes);
    NumberedLines listing = reader.listing(file);
    if (ScriptReader.isScript(listing)) {
      reader.readScript(file, listing);
    } else {
      reader.texts.put(Campaign.BOARD_FILE, BoardReader.read(listing, notes).toText());
    }
    return reader.texts;
  }

  public static NumberedLines listingOf(Path file) {
    return new EscapeFiles(_ -> {}).listing(file);
  }

  private void readScript(Path file, NumberedLines script) {
    StringBuilder clean = new StringBuilder();
    Map<String, String> names = new HashMap<>();
    for (ScriptReader.Entry entry : ScriptReader.read(script)) {
      String name = names.computeIfAbsent(entry.board(), _ -> readBoard(file, script, entry));
      clean.append(entry.toText(name));
    }
    texts.put(Campaign.SCRIPT_FILE, clean.toString());
  }

  /** Reads the board that a line names, and returns its name as the disk spells it. */
  private String readBoard(Path scriptFile, NumberedLines script, ScriptReader.Entry entry) {
    Path folder = scriptFile.resolveSibling("");
    Path file;
    try {
      file = CaseBlindLookup.find(folder, entry.board());
    } catch (Refusal refusal) {
      throw script.error(
          entry.line(), entry.line().text().indexOf(entry.board()) + 1, refusal.getMessage());
    }
    Path shown = file.startsWith(folder) ? folder.relativize(file) : file;
    String name = Text.printable(shown.toString().replace('\\', '/'));
    if (!texts.containsKey(Campaign.BOARDS_FOLDER + name)) {
      Board board = BoardReader.read(listing(file), notes);
      // Short rows are padded, so a board may be far larger than its file.
      spend(Math.max(0, board.size().area() - file.toFile().length()), file);
      texts.put(Campaign.BOARDS_FOLDER + name, board.toText());
    }
    return name;
  }

  private NumberedLines listing(Path file) {
    byte[] content = SafeFile.read(file, in -> in.readNBytes(MOST_BYTES + 1));
    spend(content.length, file);
    return NumberedLines.of(Text.printable(file.toString()), new String(content, UTF_8));
  }

  private void spend(long more, Path file) {
    bytes += more;
    if (bytes > MOST_BYTES) {
      throw new Refusal(
          file
              + ": too large. The limit is 4 MiB for a board, or for a script and its boards together.");
    }
  }
}

package cabinet.tools.escape.editor;

import static java.nio.charset.StandardCharsets.UTF_8;

import cabinet.api.Refusal;
import cabinet.games.escape.BoardGenerator;
import cabinet.games.escape.BoardReader;
import cabinet.games.escape.NumberedLines;
import cabinet.games.escape.ScriptReader;
import cabinet.kernel.files.SafeFile;
import cabinet.tools.escape.EscapeFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * The file that a draft is kept in. What stood above and below the board is written back with it.
 */
final class DraftFile {
  private final Path path;
  private final String above;
  private final String below;
  private BoardDraft saved;

  /** Reads the file, even if its board cannot be played. If it is not there, the board is new. */
  DraftFile(Path path, Consumer<String> notes) {
    this.path = path;
    BoardReader.Drawing drawing =
        new BoardReader.Drawing("", BoardDraft.walled(BoardGenerator.USUAL).rows(), "");
    if (path.toFile().length() > 0 || Files.isDirectory(path)) {
      NumberedLines listing = EscapeFiles.listingOf(path);
      if (ScriptReader.isScript(listing)) {
        throw new Refusal(path + " is a script. The editor takes one of its boards.");
      }
      drawing = BoardReader.drawing(listing, notes);
    }
    above = drawing.above();
    below = drawing.below();
    saved = new BoardDraft(drawing.rows());
  }

  String name() {
    return String.valueOf(path.getFileName());
  }

  BoardDraft saved() {
    return saved;
  }

  void save(BoardDraft draft) {
    write(path, draft);
    saved = draft;
  }

  /** Keeps a draft beside the file, under a name that is not in use, and returns that name. */
  Path rescue(BoardDraft draft) {
    Path spare =
        Stream.iterate(1, n -> n + 1)
            .map(n -> path.resolveSibling(name() + ".unsaved" + (n == 1 ? "" : n)))
            .filter(Predicate.not(Files::exists))
            .findFirst()
            .orElseThrow();
    write(spare, draft);
    return spare;
  }

  private void write(Path file, BoardDraft draft) {
    SafeFile.write(file, out -> out.write((above + draft.toText() + below).getBytes(UTF_8)));
  }
}

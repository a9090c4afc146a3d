package cabinet.games.escape;

import cabinet.api.Size;
import cabinet.api.Text;
import cabinet.games.escape.NumberedLines.Line;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A board file's {@code ROWS x COLUMNS SPAWNS} line, and the rows that it announces. */
record BoardHeader(NumberedLines file, Line line, Size size, OptionalInt spawns) {
  private static final String NUMBER = "([0-9]+)";
  private static final String GAP = "[\\s,;]+";
  private static final Pattern WITH_TIMES =
      Pattern.compile(
          NUMBER
              + "\\s*[xX×*]\\s*"
              + NUMBER
              + "(?:(?:"
              + GAP
              + "|\\s*[xX]\\s*)"
              + NUMBER
              + ")?[\\s,;]*");
  private static final Pattern BARE =
      Pattern.compile(NUMBER + GAP + NUMBER + GAP + NUMBER + "[\\s,;]*");

  /** The header, below whatever title the file has. */
  static Optional<BoardHeader> find(NumberedLines file) {
    for (Pattern form : List.of(WITH_TIMES, BARE)) {
      for (Line line : file.lines()) {
        Optional<Matcher> match = line.match(form);
        if (match.isPresent()) {
          Matcher numbers = match.get();
          OptionalInt spawns =
              numbers.group(3) == null
                  ? OptionalInt.empty()
                  : OptionalInt.of(number(numbers.group(3)));
          return Optional.of(
              new BoardHeader(
                  file,
                  line,
                  new Size(number(numbers.group(1)), number(numbers.group(2))),
                  spawns));
        }
      }
    }
    return Optional.empty();
  }

  private static int number(String digits) {
    return (int) Double.parseDouble(digits);
  }

  /** This header, with its rows and columns the other way round if only that fits the board. */
  BoardHeader corrected(Consumer<String> notes) {
    if (size.rows() > Board.LONGEST_SIDE || size.columns() > Board.LONGEST_SIDE) {
      throw file.error(
          line,
          1,
          "a board may have up to " + Board.LONGEST_SIDE + " x " + Board.LONGEST_SIDE + " cells.");
    }
    if (size.area() == 0) {
      throw file.error(line, 1, "a board needs at least one row and one column.");
    }
    BoardHeader swapped =
        new BoardHeader(
            file, line, new Size(/* rows= */ size.columns(), /* columns= */ size.rows()), spawns);
    if (fittingRows().isEmpty()
        && swapped.fittingRows().filter(rows -> widthOf(rows) == size.rows()).isPresent()) {
      notes.accept(
          file.at(
              line,
              1,
              "rows and columns are swapped; the board is "
                  + size.columns()
                  + " x "
                  + size.rows()
                  + "."));
      return swapped;
    }
    return this;
  }

  List<Line> rows() {
    return fittingRows()
        .orElseThrow(() ->
            file.error(
                line,
                1,
                "the header says "
                    + Text.count(size.rows(), "row")
                    + ", but the board has "
                    + below().stream().filter(row -> !row.isBlank()).count()
                    + "."));
  }

  static int widthOf(List<Line> rows) {
    return rows.stream()
        .mapToInt(row -> (int) row.text().stripTrailing().codePoints().count())
        .max()
        .orElse(0);
  }

  /**
   * The lines that make as many rows as the header says. An empty line may be mere spacing or a row
   * of open floor, and a few words may follow the board, so each reading is tried in turn.
   */
  private Optional<List<Line>> fittingRows() {
    List<Line> body = trimmed(below(), Line::isBlank);
    List<Line> aboveFooter = body.stream().takeWhile(row -> !row.isBlank()).toList();
    boolean footerIsWords =
        body.stream().skip(aboveFooter.size()).noneMatch(row -> row.text().contains("#"));
    return Stream.of(
            body.stream().filter(row -> !row.isBlank()).toList(),
            body,
            trimmed(below(), row -> row.text().isEmpty()),
            footerIsWords ? aboveFooter : body)
        .filter(rows -> rows.size() == size.rows())
        .findFirst();
  }

  private List<Line> below() {
    return file.lines().subList(line.number(), file.lines().size());
  }

  private static List<Line> trimmed(List<Line> lines, Predicate<Line> spare) {
    return lines.stream().dropWhile(spare).toList().reversed().stream()
        .dropWhile(spare)
        .toList()
        .reversed();
  }
}

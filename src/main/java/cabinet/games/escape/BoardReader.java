package cabinet.games.escape;

import static java.util.stream.Collectors.joining;

import cabinet.api.Cell;
import cabinet.api.Text;
import cabinet.games.escape.NumberedLines.Line;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;

/** Reads a board as people type them, and refuses one that is ambiguous or cannot be won. */
public final class BoardReader {
  private record Marker(Cell cell, Line line, int column) {
    String place() {
      return "line " + line.number() + ", column " + column;
    }
  }

  /** A board file before it is judged: its rows, markers and all, and the text round them. */
  public record Drawing(String above, List<String> rows, String below) {}

  private final NumberedLines file;
  private final BoardHeader header;
  private final List<Line> lines;
  private final Consumer<String> notes;
  private final int indent;
  private final boolean capitals;
  private final List<Marker> starts = new ArrayList<>();
  private final List<Marker> goals = new ArrayList<>();
  private final List<Marker> spawns = new ArrayList<>();

  private BoardReader(NumberedLines file, Consumer<String> notes) {
    this.file = file;
    this.notes = notes;
    header =
        BoardHeader.find(file)
            .orElseThrow(() ->
                file.error(
                    "no header. A board begins with a line such as '10 x 20 1': rows, columns, spawn spots."))
            .corrected(notes);
    lines = header.rows();
    int excess = BoardHeader.widthOf(lines) - header.size().columns();
    boolean indented =
        excess > 0 && lines.stream().allMatch(line -> line.isBlank() || line.columnOf(0) > excess);
    indent = indented ? excess : 0;
    // Beside capital markers, small letters are lettering on the walls.
    capitals =
        lines.stream().anyMatch(line -> line.text().chars().anyMatch(c -> c >= 'X' && c <= 'Z'));
  }

  /** Reads a board, telling the notes of each thing that it has put right. */
  public static Board read(NumberedLines file, Consumer<String> notes) {
    return new BoardReader(file, notes).read();
  }

  /** Reads a board that need not be playable, so that it can be mended. */
  public static Drawing drawing(NumberedLines file, Consumer<String> notes) {
    BoardReader reader = new BoardReader(file, notes);
    return new Drawing(
        textOf(file.lines().subList(0, reader.header.line().number() - 1)),
        reader.readRows(),
        textOf(file.lines().subList(reader.lines.getLast().number(), file.lines().size())));
  }

  private static String textOf(List<Line> lines) {
    return lines.stream().map(line -> line.text() + "\n").collect(joining());
  }

  private List<String> readRows() {
    List<String> rows = new ArrayList<>();
    for (Line line : lines) {
      rows.add(readRow(rows.size(), line));
    }
    return rows;
  }

  private Board read() {
    List<String> rows =
        readRows().stream()
            .map(row -> row.replace('Y', ' ').replace('X', ' ').replace('Z', ' '))
            .toList();
    Marker start = only(starts, "start", 'Y');
    Marker goal = only(goals, "goal", 'X');
    Board board =
        new Board(
            List.copyOf(rows),
            start.cell(),
            goal.cell(),
            spawns.stream().map(Marker::cell).toList());
    if (board.moves().isEmpty()) {
      throw file.error(
          goal.line(),
          goal.column(),
          "the goal cannot be reached from the start at "
              + start.place()
              + ". Only spaces are floor.");
    }
    if (header.spawns().orElse(spawns.size()) != spawns.size()) {
      note(
          "the header says "
              + Text.count(header.spawns().orElseThrow(), "spawn spot")
              + " and the board has "
              + spawns.size()
              + "."
              + aboutCase('Z'));
    }
    if (BoardHeader.widthOf(lines) < header.size().columns()) {
      note(
          "the header says "
              + header.size().columns()
              + " columns and the widest row has "
              + BoardHeader.widthOf(lines)
              + "; the rest is floor.");
    }
    return board;
  }

  private String readRow(int row, Line line) {
    int[] characters = line.text().stripTrailing().codePoints().toArray();
    for (int i = indent; i < characters.length; i++) {
      requirePrintable(line, i + 1, characters[i]);
    }
    int columns = header.size().columns();
    if (characters.length - indent > columns) {
      throw file.error(
          line,
          indent + columns + 1,
          "the header says "
              + Text.count(columns, "column")
              + ", but this row has "
              + (characters.length - indent)
              + ".");
    }
    StringBuilder tiles = new StringBuilder();
    for (int i = indent; i < characters.length; i++) {
      tiles.append(tile(characters[i], new Marker(new Cell(row, i - indent), line, i + 1)));
    }
    return tiles + " ".repeat(columns - tiles.length());
  }

  private void requirePrintable(Line line, int column, int character) {
    if (character == '\t') {
      throw file.error(
          line, column, "a tab, which could stand for any number of cells. Use spaces.");
    }
    if (!Text.isPrintable(character)) {
      throw file.error(
          line,
          column,
          "a control character (U+"
              + Integer.toHexString(0x10000 | (char) character)
                  .substring(1)
                  .toUpperCase(Locale.ROOT)
              + "). Remove it.");
    }
  }

  private char tile(int character, Marker marker) {
    int letter = capitals ? character : Character.toUpperCase(character);
    switch (letter) {
      case 'Y' -> starts.add(marker);
      case 'X' -> goals.add(marker);
      case 'Z' -> spawns.add(marker);
      default -> {
        return Character.isSpaceChar(character)
            ? ' '
            : Character.isBmpCodePoint(character) ? (char) character : '#';
      }
    }
    return (char) letter;
  }

  private Marker only(List<Marker> found, String name, char letter) {
    if (found.isEmpty()) {
      throw file.error(
          "the board has no " + name + ". Mark it with " + letter + "." + aboutCase(letter));
    }
    if (found.size() > 1) {
      throw file.error(
          found.get(1).line(),
          found.get(1).column(),
          "a second "
              + name
              + " ("
              + letter
              + "); the first is at "
              + found.getFirst().place()
              + ".");
    }
    return found.getFirst();
  }

  /** Points out a small letter that may have been meant as the given marker. */
  private String aboutCase(char letter) {
    char small = Character.toLowerCase(letter);
    return lines.stream()
        .filter(line -> capitals && line.text().indexOf(small) >= 0)
        .findFirst()
        .map(line ->
            " The small "
                + small
                + " at line "
                + line.number()
                + ", column "
                + (line.text().indexOf(small) + 1)
                + " is a wall, because other markers are capitals.")
        .orElse("");
  }

  private void note(String remark) {
    notes.accept(file.at(header.line(), 1, remark));
  }
}

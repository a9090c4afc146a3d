package cabinet.tools.escape.editor;

import cabinet.api.Cell;
import cabinet.api.Size;
import java.util.List;
import java.util.stream.IntStream;

/** A board that is being drawn, markers and all. It need not be playable, and it never changes. */
record BoardDraft(List<String> rows) {
  static final char WALL = '#';
  static final char FLOOR = ' ';
  static final char START = 'Y';
  static final char GOAL = 'X';
  static final char SPAWN = 'Z';

  static BoardDraft walled(Size size) {
    return new BoardDraft(List.of("#")).resized(size);
  }

  Size size() {
    return new Size(rows.size(), rows.getFirst().length());
  }

  char at(Cell cell) {
    return rows.get(cell.row()).charAt(cell.column());
  }

  List<Cell> find(char tile) {
    return size().cells().filter(cell -> at(cell) == tile).toList();
  }

  boolean isWall(Cell cell) {
    return "YXZ ".indexOf(at(cell)) < 0;
  }

  boolean isWalledIn() {
    return edge(size()).stream().allMatch(this::isWall);
  }

  BoardDraft with(List<Cell> cells, char tile) {
    List<StringBuilder> changed = rows.stream().map(StringBuilder::new).toList();
    cells.forEach(cell -> changed.get(cell.row()).setCharAt(cell.column(), tile));
    return new BoardDraft(changed.stream().map(String::valueOf).toList());
  }

  /** Moves the one start or goal here; puts a spawn spot or a wall here, or takes it away. */
  BoardDraft toggled(Cell cell, char tile) {
    if (tile == START || tile == GOAL) {
      return with(find(tile), FLOOR).with(List.of(cell), tile);
    }
    return with(List.of(cell), (tile == WALL ? isWall(cell) : at(cell) == tile) ? FLOOR : tile);
  }

  /** Cut or extended at the bottom and the right. A wall that went all round still does. */
  BoardDraft resized(Size size) {
    int kept = isWalledIn() ? 1 : 0;
    List<String> fitted =
        IntStream.range(0, size.rows())
            .mapToObj(row ->
                row < rows.size() - kept ? rows.get(row).substring(0, size().columns() - kept) : "")
            .map(row -> (row + " ".repeat(size.columns())).substring(0, size.columns()))
            .toList();
    BoardDraft draft = new BoardDraft(fitted);
    return kept == 0
        ? draft
        : draft.with(edge(size).stream().filter(cell -> !draft.isWall(cell)).toList(), WALL);
  }

  /** In the course's format. */
  String toText() {
    return rows.size()
        + " x "
        + size().columns()
        + " "
        + find(SPAWN).size()
        + "\n"
        + String.join("\n", rows)
        + "\n";
  }

  private static List<Cell> edge(Size size) {
    return DrawingTool.BOX.cells(new Cell(0, 0), new Cell(size.rows() - 1, size.columns() - 1));
  }
}

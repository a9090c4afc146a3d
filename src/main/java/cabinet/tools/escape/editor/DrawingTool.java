package cabinet.tools.escape.editor;

import cabinet.api.Cell;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What a stroke draws between two cells. A pen is a line from each cell to the next. */
enum DrawingTool {
  PEN,
  LINE,
  BOX;

  List<Cell> cells(Cell from, Cell to) {
    if (this != BOX) {
      return line(from, to);
    }
    Cell across = new Cell(from.row(), to.column());
    Cell down = new Cell(to.row(), from.column());
    return Stream.of(line(from, across), line(across, to), line(to, down), line(down, from))
        .flatMap(List::stream)
        .toList();
  }

  private static List<Cell> line(Cell from, Cell to) {
    int down = to.row() - from.row();
    int across = to.column() - from.column();
    int steps = Math.max(1, Math.max(Math.abs(down), Math.abs(across)));
    return IntStream.rangeClosed(0, steps)
        .mapToObj(i ->
            new Cell(
                from.row() + Math.round((float) down * i / steps),
                from.column() + Math.round((float) across * i / steps)))
        .toList();
  }
}

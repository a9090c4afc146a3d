package cabinet.command;

import static java.util.stream.Collectors.joining;

import cabinet.api.Canvas;
import cabinet.api.Size;
import cabinet.api.Text;
import cabinet.render.Frame;
import cabinet.render.Look;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** Rows in aligned columns, under headings. */
public final class TextTable {
  /** A heading, and how to fill the column under it. Numbers line up on the right. */
  public record Column<T>(String heading, boolean numeric, Function<T, String> cell) {
    /** This column, for rows that each hold one of its own. */
    public <R> Column<R> of(Function<R, T> part) {
      return new Column<>(heading, numeric, part.andThen(cell));
    }
  }

  private TextTable() {}

  public static <T> Column<T> words(String heading, Function<T, String> cell) {
    return new Column<>(heading, false, cell);
  }

  public static <T> Column<T> numbers(String heading, Function<T, Object> cell) {
    return new Column<>(heading, true, cell.andThen(String::valueOf));
  }

  public static <T> String of(List<Column<T>> columns, List<T> items) {
    Canvas ruler = new Frame(new Size(0, 0), Look.PLAIN).canvas();
    List<StringBuilder> lines =
        Stream.generate(StringBuilder::new).limit(items.size() + 1L).toList();
    for (Column<T> column : columns) {
      List<String> cells =
          Stream.concat(
                  Stream.of(column.heading()),
                  items.stream().map(column.cell()).map(Text::printable))
              .toList();
      int width = cells.stream().mapToInt(ruler::widthOf).max().orElseThrow();
      for (int row = 0; row < cells.size(); row++) {
        String cell = cells.get(row);
        String padding = " ".repeat(width - ruler.widthOf(cell));
        lines.get(row).append(column.numeric() ? padding + cell : cell + padding).append("  ");
      }
    }
    return lines.stream()
        .map(line -> line.toString().stripTrailing() + System.lineSeparator())
        .collect(joining());
  }
}

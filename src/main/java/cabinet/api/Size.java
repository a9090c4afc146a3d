package cabinet.api;

import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The extent of a grid or a screen, in cells. */
public record Size(int rows, int columns) {
  /** The screen that every game fits. */
  public static final Size STANDARD = new Size(24, 80);

  public boolean contains(Cell cell) {
    return cell.row() >= 0 && cell.row() < rows && cell.column() >= 0 && cell.column() < columns;
  }

  public boolean holds(Size other) {
    return rows >= other.rows && columns >= other.columns;
  }

  /** The smallest size that holds both this and the other. */
  public Size atLeast(Size other) {
    return new Size(Math.max(rows, other.rows), Math.max(columns, other.columns));
  }

  /** The largest size that both this and the other hold. */
  public Size atMost(Size other) {
    return new Size(Math.min(rows, other.rows), Math.min(columns, other.columns));
  }

  public int area() {
    return rows * columns;
  }

  /** A cell's place in reading order, for grids that are kept in one array. */
  public int indexOf(Cell cell) {
    return cell.row() * columns + cell.column();
  }

  /** Every cell, in reading order. */
  public Stream<Cell> cells() {
    return IntStream.range(0, area()).mapToObj(i -> new Cell(i / columns, i % columns));
  }

  /** Columns first, as terminals are measured. */
  @Override
  public String toString() {
    return columns + " x " + rows;
  }
}

package cabinet.api;

/** A place on a grid, counted from 0 at the top left. */
public record Cell(int row, int column) {
  public Cell step(Direction direction) {
    return new Cell(row + direction.rows(), column + direction.columns());
  }

  /** The Manhattan distance: a diagonal neighbour is two away. */
  public int distanceTo(Cell other) {
    return Math.abs(row - other.row) + Math.abs(column - other.column);
  }

  @Override
  public String toString() {
    return "(" + row + "," + column + ")";
  }
}

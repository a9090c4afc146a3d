package cabinet.games.ghosts;

import cabinet.api.Cell;
import cabinet.api.Direction;
import cabinet.api.Distances;
import cabinet.api.Size;
import cabinet.api.StoredOnce;
import cabinet.api.Text;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A maze of tiles. Corridors cross on the tiles whose row and column are both odd, and a tile is
 * two dots wide. In its text, {@code #} is wall, {@code .} a dot, {@code O} a power dot, {@code P}
 * the player and {@code 1} to {@code 4} the ghosts; a gap in the side wall is a tunnel.
 */
@StoredOnce
final class Maze {
  private static final List<String> NAMES = List.of("cellar", "gallery", "crypt");

  private final List<String> rows;

  /** The steps between crossings, worked out for each target when it is first needed. */
  private transient byte @Nullable [] @Nullable [] steps;

  Maze(String text) {
    rows = Text.lines(text).toList();
  }

  static Maze ofLevel(int level) {
    return new Maze(Text.resource(Maze.class, NAMES.get((level - 1) % NAMES.size()) + ".txt"));
  }

  List<String> rows() {
    return rows;
  }

  Size size() {
    return new Size(rows.size(), rows.getFirst().length());
  }

  char at(int row, int column) {
    boolean inside =
        row >= 0 && row < rows.size() && column >= 0 && column < rows.getFirst().length();
    return inside ? rows.get(row).charAt(column) : '#';
  }

  boolean isOpen(Cell tile) {
    return at(tile.row(), tile.column()) != '#';
  }

  /** Whether a way from a crossing stays inside the maze. Only the player dares the tunnels. */
  boolean leadsOn(Cell crossing, Direction way) {
    return isOpen(crossing.step(way)) && isOpen(crossing.step(way).step(way));
  }

  Cell find(char marker) {
    return size()
        .cells()
        .filter(tile -> at(tile.row(), tile.column()) == marker)
        .findFirst()
        .orElseThrow();
  }

  /** Where dots lie at first: on every crossing but the player's own, and on the ghosts' too. */
  List<Cell> dots() {
    return size().cells().filter(tile -> "#P ".indexOf(at(tile.row(), tile.column())) < 0).toList();
  }

  int crossings() {
    return rows.size() / 2 * (rows.getFirst().length() / 2);
  }

  int indexOf(Cell crossing) {
    return crossing.row() / 2 * (rows.getFirst().length() / 2) + crossing.column() / 2;
  }

  /** How many crossings on from one crossing another lies, by the shortest way. */
  int distance(Cell from, Cell to) {
    if (steps == null) {
      steps = new byte[crossings()][];
    }
    byte[] toThere = steps[indexOf(to)];
    if (toThere == null) {
      toThere = measure(to);
      steps[indexOf(to)] = toThere;
    }
    return toThere[indexOf(from)];
  }

  private byte[] measure(Cell target) {
    Distances distances = new Distances(size(), List.of(target), this::isOpen);
    byte[] measured = new byte[crossings()];
    for (int row = 1; row < rows.size(); row += 2) {
      for (int column = 1; column < rows.getFirst().length(); column += 2) {
        Cell crossing = new Cell(row, column);
        measured[indexOf(crossing)] = (byte) Math.min(Byte.MAX_VALUE, distances.from(crossing) / 2);
      }
    }
    return measured;
  }
}

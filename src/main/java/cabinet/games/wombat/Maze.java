package cabinet.games.wombat;

import cabinet.api.Cell;
import cabinet.api.Distances;
import cabinet.api.Size;
import cabinet.api.StoredOnce;
import cabinet.api.Text;
import java.util.List;

/** A map as it is before any rock is smashed, drawn as rows of the marks below. */
@StoredOnce
public record Maze(Land land, List<String> rows) {
  public static final Size SIZE = new Size(15, 25);
  static final char WALL = '#';
  static final char FLOOR = '.';
  public static final char ROCK = 'o';
  static final char WOMBAT = 'W';
  static final char DINGO = 'D';
  public static final char EXIT = 'E';

  /** The map that comes with the game. */
  static Maze classic(Land land) {
    return new Maze(
        land, Text.lines(Text.resource(Maze.class, Text.lower(land.name()) + ".txt")).toList());
  }

  /** Everything beyond the rows is wall. */
  public char at(Cell tile) {
    String row = tile.row() >= 0 && tile.row() < rows.size() ? rows.get(tile.row()) : "";
    return tile.column() >= 0 && tile.column() < row.length() ? row.charAt(tile.column()) : WALL;
  }

  public boolean isWall(Cell tile) {
    return at(tile) == WALL;
  }

  public List<Cell> all(char mark) {
    return SIZE.cells().filter(tile -> at(tile) == mark).toList();
  }

  public Cell find(char mark) {
    return all(mark).getFirst();
  }

  /** The steps to a tile round the walls. Rocks do not count: nobody has to go round those. */
  Distances distancesTo(Cell goal) {
    return new Distances(SIZE, List.of(goal), tile -> !isWall(tile));
  }
}

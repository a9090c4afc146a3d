package cabinet.games.wombat;

import cabinet.api.Cell;
import cabinet.api.Dice;
import cabinet.api.Direction;
import cabinet.api.Distances;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Digs a random maze: a winding tree of tunnels, then short loops round which to lure the dingo,
 * then clearings and rocks. Every tile can be reached, since nothing is ever filled in again.
 */
final class MazeGenerator {
  /** Three such ways take about half of the clock. */
  static final int LONGEST_WAY = 64;

  static final int SHORTEST_WAY = 44;

  /** A wall is opened only if the way round it is this short, so that the exit stays far off. */
  private static final int LONGEST_DETOUR = 14;

  private final Land land;
  private final Dice dice;
  private final char[] marks = new char[Maze.SIZE.area()];

  private MazeGenerator(Land land, Dice dice) {
    this.land = land;
    this.dice = dice;
    Arrays.fill(marks, Maze.WALL);
  }

  static Maze dig(Land land, Dice dice) {
    return Stream.generate(() -> new MazeGenerator(land, dice).attempt())
        .flatMap(Optional::stream)
        .findFirst()
        .orElseThrow();
  }

  private Optional<Maze> attempt() {
    Cell start =
        new Cell(
            dice.oneIn(2) ? 1 : Maze.SIZE.rows() - 2, dice.oneIn(2) ? 1 : Maze.SIZE.columns() - 2);
    tunnel(start);
    openLoops();
    clearPillars();
    Distances fromStart = distancesTo(start);
    Cell exit =
        shuffled(tile -> fromStart.from(tile) <= LONGEST_WAY).stream()
            .max(Comparator.comparingInt(fromStart::from))
            .orElseThrow();
    int way = fromStart.from(exit);
    if (way < SHORTEST_WAY) {
      return Optional.empty();
    }
    Distances fromExit = distancesTo(exit);
    // The dingo starts on the wombat's way, two thirds along it.
    List<Cell> lairs =
        shuffled(tile ->
            fromExit.from(tile) == way / 3
                && fromStart.from(tile) == way - way / 3
                && tile.distanceTo(start) > land.sight());
    if (lairs.isEmpty()) {
      return Optional.empty();
    }
    mark(start, Maze.WOMBAT);
    mark(exit, Maze.EXIT);
    mark(lairs.getFirst(), Maze.DINGO);
    shuffled(tile -> at(tile) == Maze.FLOOR && fromStart.from(tile) > 2 && isPassage(tile)).stream()
        .limit(land.rocks())
        .forEach(tile -> mark(tile, Maze.ROCK));
    int width = Maze.SIZE.columns();
    return Optional.of(
        new Maze(
            land,
            IntStream.range(0, Maze.SIZE.rows())
                .mapToObj(row -> new String(marks, row * width, width))
                .toList()));
  }

  private void tunnel(Cell from) {
    mark(from, Maze.FLOOR);
    List<Direction> ways = new ArrayList<>(Direction.ALL);
    dice.shuffle(ways);
    for (Direction way : ways) {
      Cell to = from.step(way).step(way);
      if (isInside(to) && !isOpen(to)) {
        mark(from.step(way), Maze.FLOOR);
        tunnel(to);
      }
    }
  }

  private void openLoops() {
    for (Cell wall : shuffled(tile -> !isOpen(tile) && isPassage(tile))) {
      Direction across = wall.row() % 2 == 0 ? Direction.SOUTH : Direction.EAST;
      int detour = distancesTo(wall.step(across)).from(wall.step(across.reverse()));
      if (detour <= LONGEST_DETOUR && (detour > 6 || dice.oneIn(2))) {
        mark(wall, Maze.FLOOR);
      }
    }
  }

  /** Half of the walls that stand alone make way for a clearing. */
  private void clearPillars() {
    for (Cell pillar :
        shuffled(tile -> Direction.ALL.stream().map(tile::step).allMatch(this::isOpen))) {
      if (dice.oneIn(2)) {
        mark(pillar, Maze.FLOOR);
      }
    }
  }

  /** Tunnels meet at odd rows and columns. A passage lies between two such meetings. */
  private static boolean isPassage(Cell tile) {
    return (tile.row() + tile.column()) % 2 == 1;
  }

  private static boolean isInside(Cell tile) {
    return Direction.ALL.stream().map(tile::step).allMatch(Maze.SIZE::contains);
  }

  private List<Cell> shuffled(Predicate<Cell> wanted) {
    List<Cell> tiles =
        new ArrayList<>(Maze.SIZE.cells().filter(MazeGenerator::isInside).filter(wanted).toList());
    dice.shuffle(tiles);
    return tiles;
  }

  private Distances distancesTo(Cell goal) {
    return new Distances(Maze.SIZE, List.of(goal), this::isOpen);
  }

  private boolean isOpen(Cell tile) {
    return at(tile) != Maze.WALL;
  }

  private char at(Cell tile) {
    return marks[Maze.SIZE.indexOf(tile)];
  }

  private void mark(Cell tile, char mark) {
    marks[Maze.SIZE.indexOf(tile)] = mark;
  }
}

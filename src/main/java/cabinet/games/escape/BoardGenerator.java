package cabinet.games.escape;

import static java.util.stream.Collectors.joining;

import cabinet.api.Cell;
import cabinet.api.Dice;
import cabinet.api.Distances;
import cabinet.api.Size;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Makes boards that can always be won: walled all round, in one piece, with the goal far away. */
public final class BoardGenerator {
  public static final Size USUAL = new Size(22, 78);
  public static final Size SMALLEST = new Size(5, 12);
  public static final int HARDEST = 5;

  private BoardGenerator() {}

  /** A board of at least the {@link #SMALLEST} size, at a difficulty from 1 to {@link #HARDEST}. */
  public static Board generate(Size size, int difficulty, Dice dice) {
    while (true) {
      boolean[][] floor = dice.pick(List.of(Terrain.values())).dig(size, difficulty, dice);
      Predicate<Cell> open = cell -> floor[cell.row()][cell.column()];
      List<Cell> cells = size.cells().filter(open).toList();
      if (!cells.isEmpty()) {
        Distances piece = new Distances(size, List.of(dice.pick(cells)), open);
        if (2 * piece.reached() >= (size.rows() - 2) * (size.columns() - 2)) {
          return furnish(size, piece, difficulty, dice);
        }
      }
    }
  }

  /** Keeps one piece of the floor, and puts the start and the goal at its two far ends. */
  private static Board furnish(Size size, Distances piece, int difficulty, Dice dice) {
    Predicate<Cell> open = cell -> piece.from(cell) != Distances.UNREACHABLE;
    List<Cell> floor = size.cells().filter(open).toList();
    Cell start = Collections.max(floor, Comparator.comparingInt(piece::from));
    Distances fromStart = new Distances(size, List.of(start), open);
    Cell goal = Collections.max(floor, Comparator.comparingInt(fromStart::from));
    List<Cell> spots =
        new ArrayList<>(
            floor.stream()
                .filter(
                    cell -> 3 * fromStart.from(cell) > fromStart.from(goal) && !cell.equals(goal))
                .toList());
    dice.shuffle(spots);
    int spawns =
        Math.clamp(
            (long) floor.size() * (2 * difficulty - 1) / 1400, 1, Math.min(1000, spots.size()));
    List<String> rows =
        IntStream.range(0, size.rows())
            .mapToObj(row ->
                IntStream.range(0, size.columns())
                    .mapToObj(column -> open.test(new Cell(row, column)) ? " " : "#")
                    .collect(joining()))
            .toList();
    return new Board(
        rows,
        start,
        goal,
        spots.stream().limit(spawns).sorted(Comparator.comparingInt(size::indexOf)).toList());
  }
}

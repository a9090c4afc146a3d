package cabinet.games.snake;

import cabinet.api.Autopilot;
import cabinet.api.Cell;
import cabinet.api.Direction;
import cabinet.api.Distances;
import cabinet.api.Key;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Snake's autopilot: it takes the shortest way to the apple that leaves it room to turn round. */
final class Forager implements Autopilot<Garden> {
  private @Nullable Cell decidedAt;

  @Override
  public Optional<Key> press(Garden garden) {
    if (garden.head().equals(decidedAt)) {
      return Optional.empty();
    }
    decidedAt = garden.head();
    Set<Cell> body = new LinkedHashSet<>(garden.body);
    Predicate<Cell> open = cell -> !garden.arena.isWall(cell) && !body.contains(cell);
    Distances toApple = new Distances(Arena.SIZE, List.of(garden.apple), open);
    Comparator<Direction> roomiest = Comparator.comparingInt(way -> -room(garden, way, open));
    // Straight on comes first and so wins ties, which saves keys for the turns that matter.
    return Stream.of(garden.heading, garden.heading.left(), garden.heading.right())
        .filter(way -> !garden.arena.isWall(garden.head().step(way)))
        .filter(way -> !garden.bites(garden.head().step(way)))
        .min(roomiest.thenComparingInt(way -> toApple.from(garden.head().step(way))))
        .filter(way -> way != garden.heading)
        .map(Key::arrow);
  }

  /** The free cells beyond a step. Twice the snake's length is as good as any more. */
  private static int room(Garden garden, Direction way, Predicate<Cell> open) {
    Distances beyond = new Distances(Arena.SIZE, List.of(garden.head().step(way)), open);
    return Math.min(beyond.reached(), 2 * garden.body.size());
  }
}

package cabinet.games.snake;

import cabinet.api.Autopilot;
import cabinet.api.Cell;
import cabinet.api.Direction;
import cabinet.api.Distances;
import cabinet.api.Key;
import cabinet.kit.Tiles;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Snake's autopilot: it takes the shortest way to the apple that leaves it room to turn round. */
final class SnakeAutopilot implements Autopilot<SnakeState> {
  private @Nullable Cell decidedAt;

  @Override
  public Optional<Key> press(SnakeState state) {
    Cell head = state.head();
    if (head.equals(decidedAt)) {
      return Optional.empty();
    }
    decidedAt = head;
    BitSet body = new BitSet();
    state.body.forEach(segment -> body.set(Tiles.SIZE.indexOf(segment)));
    Predicate<Cell> open = cell -> !state.arena.isWall(cell) && !body.get(Tiles.SIZE.indexOf(cell));
    Distances toApple = new Distances(Tiles.SIZE, List.of(state.apple), open);
    Direction ahead = state.steering.heading();
    // Straight on comes first and so wins ties, which saves keys for the turns that matter.
    List<Direction> ways =
        Stream.of(ahead, ahead.left(), ahead.right())
            .filter(way -> open.test(head.step(way)))
            .sorted(Comparator.comparingInt(way -> toApple.from(head.step(way))))
            .toList();
    boolean roomy = toApple.reached() > 2 * state.body.size();
    return ways.stream()
        .filter(way -> roomy && toApple.from(head.step(way)) != Distances.UNREACHABLE)
        .findFirst()
        .or(() -> ways.stream().max(Comparator.comparingInt(way -> room(head.step(way), open))))
        .filter(way -> way != ahead)
        .map(Key::arrow);
  }

  private static int room(Cell from, Predicate<Cell> open) {
    return new Distances(Tiles.SIZE, List.of(from), open).reached();
  }
}

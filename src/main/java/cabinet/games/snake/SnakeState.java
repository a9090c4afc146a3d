package cabinet.games.snake;

import cabinet.api.Cell;
import cabinet.api.Dice;
import cabinet.api.Difficulty;
import cabinet.api.Direction;
import cabinet.api.Event;
import cabinet.api.Sound;
import cabinet.kit.Intermission;
import cabinet.kit.Steering;
import cabinet.kit.Stride;
import cabinet.kit.Tiles;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Snake's state, and the rules that change it. */
public final class SnakeState {
  static final int APPLES_TO_WIN = 30;

  private static final int FIRST_TAIL = 3;

  enum Fate {
    ALIVE,
    HIT_WALL,
    BIT_TAIL,
    FED
  }

  final SnakeArena arena;
  final boolean endless;
  private final Dice dice;
  private final Difficulty difficulty;
  private final Stride stride = new Stride();

  /** From head to tail. */
  final List<Cell> body = new ArrayList<>();

  final Steering steering = new Steering(Direction.EAST);
  final Intermission intermission = new Intermission();
  Cell apple;
  int eaten;
  int growth;

  Fate fate = Fate.ALIVE;

  SnakeState(Dice dice, SnakeArena arena, Difficulty difficulty, boolean endless) {
    this.dice = dice;
    this.arena = arena;
    this.difficulty = difficulty;
    this.endless = endless;
    for (int i = 0; i <= FIRST_TAIL; i++) {
      body.add(new Cell(Tiles.SIZE.rows() / 2, Tiles.SIZE.columns() / 4 - i));
    }
    apple = dice.pick(freeCells());
  }

  Cell head() {
    return body.getFirst();
  }

  void tick(List<Direction> turns, Consumer<Event> events) {
    turns.forEach(steering::turnAside);
    if (!intermission.holds(Snake.PACE, !turns.isEmpty()) && stride.isDue(Snake.PACE, speed())) {
      slither(events);
    }
  }

  /** The cell that the tail is about to leave is safe to enter. */
  boolean bites(Cell cell) {
    int segment = body.indexOf(cell);
    return segment >= 0 && (segment < body.size() - 1 || growth > 0);
  }

  /** In hundredths of a cell a second. It doubles, evenly, over the first 30 apples. */
  private int speed() {
    return difficulty.pick(500, 700, 1000)
        * (APPLES_TO_WIN + Math.min(eaten, APPLES_TO_WIN))
        / APPLES_TO_WIN;
  }

  private void slither(Consumer<Event> events) {
    Cell next = head().step(steering.step());
    if (arena.isWall(next) || bites(next)) {
      fate = arena.isWall(next) ? Fate.HIT_WALL : Fate.BIT_TAIL;
      events.accept(Sound.DEATH);
      return;
    }
    body.addFirst(next);
    if (growth > 0) {
      growth--;
    } else {
      body.removeLast();
    }
    if (next.equals(apple)) {
      eat(events);
    }
  }

  private void eat(Consumer<Event> events) {
    eaten++;
    growth += difficulty.pick(2, 3, 5);
    List<Cell> free = freeCells();
    if (free.isEmpty() || (eaten == APPLES_TO_WIN && !endless)) {
      fate = Fate.FED;
      events.accept(Sound.VICTORY);
    } else {
      apple = dice.pick(free);
      events.accept(Sound.PICK_UP);
    }
  }

  private List<Cell> freeCells() {
    return Tiles.SIZE.cells().filter(cell -> !arena.isWall(cell) && !body.contains(cell)).toList();
  }
}

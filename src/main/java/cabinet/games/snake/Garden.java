package cabinet.games.snake;

import cabinet.api.Cell;
import cabinet.api.Dice;
import cabinet.api.Difficulty;
import cabinet.api.Direction;
import cabinet.api.Event;
import cabinet.api.Sound;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Snake's state, and the rules that change it. */
public final class Garden {
  static final int APPLES_TO_WIN = 30;

  /** How far the snake must inch to enter the next cell. */
  private static final int STRIDE = 1000 * APPLES_TO_WIN;

  private static final int FIRST_TAIL = 3;
  private static final int GROWTH_PER_APPLE = 3;
  private static final int MOST_QUEUED_TURNS = 2;

  enum Fate {
    ALIVE,
    HIT_WALL,
    BIT_TAIL,
    FED
  }

  final Arena arena;
  final boolean endless;
  private final Dice dice;
  private final Difficulty difficulty;

  /** From head to tail. */
  final List<Cell> body = new ArrayList<>();

  /** Turns wait their turn, one to a cell, so that a quick U-turn is never dropped. */
  final List<Direction> turns = new ArrayList<>();

  Direction heading = Direction.EAST;
  Cell apple;
  int eaten;
  int growth;
  int readyTicks = Snake.PACE.ticksIn(1000);
  Fate fate = Fate.ALIVE;
  private int inched;

  Garden(Dice dice, Arena arena, Difficulty difficulty, boolean endless) {
    this.dice = dice;
    this.arena = arena;
    this.difficulty = difficulty;
    this.endless = endless;
    for (int i = 0; i <= FIRST_TAIL; i++) {
      body.add(new Cell(Arena.SIZE.rows() / 2, Arena.SIZE.columns() / 4 - i));
    }
    apple = dice.pick(freeCells());
  }

  Cell head() {
    return body.getFirst();
  }

  /** Queues a turn, unless it would change nothing or reverse the snake into its own neck. */
  void steer(Direction turn) {
    Direction last = turns.isEmpty() ? heading : turns.getLast();
    if (turn != last && turn != last.reverse() && turns.size() < MOST_QUEUED_TURNS) {
      turns.add(turn);
    }
    readyTicks = 0;
  }

  void tick(Consumer<Event> events) {
    if (readyTicks > 0) {
      readyTicks--;
      return;
    }
    inched += speed() * Snake.PACE.millis();
    if (inched >= STRIDE) {
      inched -= STRIDE;
      slither(events);
    }
  }

  /** The cell that the tail is about to leave is safe to enter. */
  boolean bites(Cell cell) {
    int segment = body.indexOf(cell);
    return segment >= 0 && (segment < body.size() - 1 || growth > 0);
  }

  /** In thirtieths of a cell a second. It doubles, evenly, over the first 30 apples. */
  private int speed() {
    return difficulty.pick(5, 7, 10) * (APPLES_TO_WIN + Math.min(eaten, APPLES_TO_WIN));
  }

  private void slither(Consumer<Event> events) {
    if (!turns.isEmpty()) {
      heading = turns.removeFirst();
    }
    Cell next = head().step(heading);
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
    growth += GROWTH_PER_APPLE;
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
    return Arena.SIZE.cells().filter(cell -> !arena.isWall(cell) && !body.contains(cell)).toList();
  }
}

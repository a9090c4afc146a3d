package cabinet.games.ghosts;

import cabinet.api.Cell;
import cabinet.api.Dice;
import cabinet.api.Difficulty;
import cabinet.api.Direction;
import cabinet.api.Event;
import cabinet.api.Sound;
import cabinet.kit.Intermission;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Ghost Hunter's state and rules. */
public final class GhostHunterState {
  static final int LEVELS = 6;
  static final int READY_MILLIS = 1000;

  /** Two walkers this many dots apart have touched. Each moves one a tick, so none can pass. */
  private static final int TOUCH = 2;

  final Intermission intermission = new Intermission();
  final List<Ghost> ghosts = new ArrayList<>();
  Maze maze;
  Walker player;

  /** For each crossing, whether its dot is still there. */
  boolean[] dots;

  int dotsLeft;
  int level = 1;
  int lives = 3;
  long score;
  int powerTicks;

  /** Caught: the player lies there until the intermission is over. */
  boolean caught;

  /** The turn to take at the first chance. */
  @Nullable Direction nextTurn;

  private final Dice dice;
  private final Difficulty difficulty;
  private int ghostsEaten;

  GhostHunterState(Dice dice, Difficulty difficulty, Maze maze) {
    this.dice = dice;
    this.difficulty = difficulty;
    this.maze = maze;
    layDots();
    takePlaces();
  }

  int fullPower() {
    return GhostHunter.PACE.ticksIn(difficulty.pick(10_000, 8000, 6000) - 600 * level);
  }

  /** In hundredths of a dot a second. The player's is 2,000. */
  int ghostSpeed() {
    return difficulty.pick(900, 1150, 1450) + 80 * level;
  }

  void tick(List<Direction> turns, Consumer<Event> events) {
    if (!turns.isEmpty()) {
      nextTurn = turns.getLast();
    }
    if (intermission.holds(GhostHunter.PACE, !turns.isEmpty())) {
      if (caught && !intermission.isOn()) {
        takePlaces();
        intermission.start(READY_MILLIS);
      }
      return;
    }
    movePlayer(events);
    if (dotsLeft == 0) {
      nextLevel(events);
      return;
    }
    if (powerTicks > 0 && --powerTicks == 0) {
      ghosts.forEach(Ghost::recover);
    }
    for (Ghost ghost : ghosts) {
      ghost.move(player, maze, ghostSpeed(), dice);
      if (!caught && ghost.walker.dot.distanceTo(player.dot) <= TOUCH) {
        meet(ghost, events);
      }
    }
  }

  private void movePlayer(Consumer<Event> events) {
    if (nextTurn != null && player.canGo(nextTurn, maze)) {
      player.heading = nextTurn;
      nextTurn = null;
    }
    if (player.canGo(player.heading, maze)) {
      player.step(maze);
    }
    Cell tile = player.crossing(maze);
    if (!player.isAtCrossing() || !dots[maze.indexOf(tile)]) {
      return;
    }
    dots[maze.indexOf(tile)] = false;
    dotsLeft--;
    boolean power = maze.at(tile.row(), tile.column()) == 'O';
    score += power ? 10 : 1;
    events.accept(power ? Sound.POWER_UP : Sound.BLIP);
    if (power) {
      powerTicks = fullPower();
      ghostsEaten = 0;
      ghosts.forEach(Ghost::frighten);
      events.accept(new GhostHunterCue.PoweredUp(player.dot));
    }
  }

  private void meet(Ghost ghost, Consumer<Event> events) {
    if (ghost.mood == Ghost.Mood.FRIGHTENED) {
      int prize = 100 << ghostsEaten++;
      ghost.mood = Ghost.Mood.FALLEN;
      score += prize;
      events.accept(new GhostHunterCue.AteGhost(ghost.walker.dot, prize));
      events.accept(Sound.HIT);
    } else if (ghost.mood == Ghost.Mood.HUNTING) {
      lives--;
      caught = true;
      intermission.start(lives == 0 ? 0 : 900);
      events.accept(new GhostHunterCue.Caught(player.dot));
      events.accept(Sound.DEATH);
    }
  }

  private void nextLevel(Consumer<Event> events) {
    if (++level > LEVELS) {
      events.accept(Sound.VICTORY);
      return;
    }
    maze = Maze.ofLevel(level);
    layDots();
    takePlaces();
    intermission.start(1800);
    events.accept(Sound.LEVEL_UP);
  }

  private void layDots() {
    dots = new boolean[maze.crossings()];
    List<Cell> tiles = maze.dots();
    tiles.forEach(tile -> dots[maze.indexOf(tile)] = true);
    dotsLeft = tiles.size();
  }

  private void takePlaces() {
    player = new Walker(maze.find('P'), Direction.EAST);
    nextTurn = null;
    caught = false;
    powerTicks = 0;
    ghosts.clear();
    for (Mind mind : Mind.values()) {
      ghosts.add(new Ghost(mind, maze.find((char) ('1' + ghosts.size()))));
    }
  }
}

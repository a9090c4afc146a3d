package cabinet.games.ghosts;

import cabinet.api.Cell;
import cabinet.api.Colour;
import cabinet.api.Dice;
import cabinet.api.Difficulty;
import cabinet.api.Direction;
import cabinet.api.Event;
import cabinet.api.Sound;
import cabinet.kit.Breather;
import cabinet.kit.Effects;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Ghost Hunter's state and rules. */
public final class GhostHunterState {
  static final int LEVELS = 6;

  /** Two walkers this many dots apart have touched. Each moves one a tick, so none can pass. */
  private static final int TOUCH = 2;

  final Effects effects = new Effects();
  final Breather breather = new Breather("READY");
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

  /** Caught: the player lies there until the pause is over. */
  boolean caught;

  /** The turn to take at the first chance. */
  @Nullable Direction wish;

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
    effects.tick(GhostHunter.PACE);
    if (!turns.isEmpty()) {
      wish = turns.getLast();
    }
    if (breather.holds(GhostHunter.PACE, !turns.isEmpty())) {
      if (caught && !breather.isOn()) {
        takePlaces();
        breather.take(1000, "READY");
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
    if (wish != null && player.canGo(wish, maze)) {
      player.heading = wish;
      wish = null;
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
      effects.burst(player.dot, 6, Colour.LIME);
    }
  }

  private void meet(Ghost ghost, Consumer<Event> events) {
    if (ghost.mood == Ghost.Mood.FRIGHTENED) {
      int prize = 100 << ghostsEaten++;
      ghost.mood = Ghost.Mood.FALLEN;
      score += prize;
      effects.label(ghost.walker.dot, "+" + prize, Colour.CYAN);
      events.accept(Sound.HIT);
    } else if (ghost.mood == Ghost.Mood.HUNTING) {
      lives--;
      caught = true;
      effects.burst(player.dot, 7, Colour.YELLOW);
      breather.take(lives == 0 ? 0 : 900, "CAUGHT!");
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
    breather.take(1800, "MAZE " + level);
    events.accept(Sound.LEVEL_UP);
  }

  /** Every crossing but the player's own has a dot, the ghosts' too. */
  private void layDots() {
    dots = new boolean[maze.crossings()];
    dotsLeft = 0;
    for (Cell tile : maze.size().cells().toList()) {
      if ("#P ".indexOf(maze.at(tile.row(), tile.column())) < 0) {
        dots[maze.indexOf(tile)] = true;
        dotsLeft++;
      }
    }
  }

  private void takePlaces() {
    player = new Walker(maze.find('P'), Direction.EAST);
    wish = null;
    caught = false;
    powerTicks = 0;
    ghosts.clear();
    for (Mind mind : Mind.values()) {
      ghosts.add(new Ghost(mind, maze.find((char) ('1' + ghosts.size()))));
    }
  }
}

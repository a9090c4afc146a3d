package cabinet.games.wombat;

import cabinet.api.Cell;
import cabinet.api.Dice;
import cabinet.api.Direction;
import cabinet.api.Distances;
import cabinet.api.Event;
import cabinet.api.Sound;
import java.util.List;
import java.util.function.Consumer;

/** The monster. It knows only what it has seen, and climbs over rocks as if they were not there. */
public final class Dingo {
  /** It catches a wombat whose middle is this close to its own. */
  static final int BITE = 80;

  /** How many steps from the last sighting a search may stray. */
  private static final int SEARCH_STEPS = 4;

  public enum Mood {
    PROWLING,
    /** It sees the wombat. */
    CHASING,
    /** It is on its way to where it last saw the wombat. */
    TRACKING,
    /** It got there, and noses about. */
    SEARCHING
  }

  public Spot spot;
  public Direction facing = Direction.WEST;
  public Mood mood = Mood.PROWLING;

  /** It goes from the middle of one tile to that of the next, which is this one. */
  Cell next;

  Cell lastSeen;
  private Cell goal;
  private int patience;

  Dingo(Cell start) {
    spot = Spot.middleOf(start);
    next = start;
    goal = start;
    lastSeen = start;
  }

  public boolean isRunning() {
    return mood == Mood.CHASING || mood == Mood.TRACKING;
  }

  boolean sees(Spot target, Ground ground) {
    return spot.isWithin(ground.maze.land().sight() * Spot.TILE, target)
        && ground.isClear(spot, target);
  }

  void look(Spot wombat, Ground ground, Consumer<Event> events) {
    if (sees(wombat, ground)) {
      if (mood == Mood.PROWLING || mood == Mood.SEARCHING) {
        events.accept(Sound.ALERT);
      }
      mood = Mood.CHASING;
      lastSeen = wombat.tile();
      goal = lastSeen;
    } else if (mood == Mood.CHASING) {
      mood = Mood.TRACKING;
    } else if (mood == Mood.SEARCHING && --patience == 0) {
      mood = Mood.PROWLING;
    }
  }

  void move(Maze maze, Dice dice) {
    int stride = isRunning() ? maze.land().speed() : 2 * maze.land().speed() / 3;
    while (stride > 0) {
      if (spot.equals(Spot.middleOf(next)) && !chooseNext(maze, dice)) {
        return;
      }
      int step = Math.min(stride, spot.walkTo(Spot.middleOf(next)));
      spot = spot.moved(facing, step);
      stride -= step;
    }
  }

  /** Turns towards its goal, and says whether there is a step to take. */
  private boolean chooseNext(Maze maze, Dice dice) {
    if (next.equals(goal) && mood != Mood.CHASING) {
      if (mood == Mood.TRACKING) {
        mood = Mood.SEARCHING;
        patience = maze.land().patience();
      }
      goal = mood == Mood.SEARCHING ? tileNearSighting(maze, dice) : anyTile(maze, dice);
    }
    Distances toGoal = maze.distancesTo(goal);
    for (Direction way : List.of(facing, facing.left(), facing.right(), facing.reverse())) {
      if (toGoal.from(next.step(way)) < toGoal.from(next)) {
        facing = way;
        next = next.step(way);
        return true;
      }
    }
    return false;
  }

  private Cell tileNearSighting(Maze maze, Dice dice) {
    Distances near = maze.distancesTo(lastSeen);
    return dice.pick(Maze.SIZE.cells().filter(tile -> near.from(tile) <= SEARCH_STEPS).toList());
  }

  /** Anywhere that it can get to. */
  private Cell anyTile(Maze maze, Dice dice) {
    Distances fromHere = maze.distancesTo(next);
    return dice.pick(
        Maze.SIZE.cells().filter(tile -> fromHere.from(tile) != Distances.UNREACHABLE).toList());
  }
}

package cabinet.games.ghosts;

import cabinet.api.Cell;
import cabinet.api.Dice;
import cabinet.api.Direction;
import cabinet.kit.Stride;

/** One ghost, and the mood that it is in. */
final class Ghost {
  private static final int WAKING_TICKS = GhostHunter.PACE.ticksIn(1000);

  enum Mood {
    HUNTING,
    FRIGHTENED,
    /** Eaten. It lies where it fell until the power runs out. */
    FALLEN,
    /** About to hunt again, but still harmless, so that it never wakes under the player. */
    WAKING
  }

  final Mind mind;
  final Walker walker;
  Mood mood = Mood.HUNTING;
  private final Stride stride = new Stride();
  private int wakingTicks;

  Ghost(Mind mind, Cell tile) {
    this.mind = mind;
    walker = new Walker(tile, Direction.NORTH);
  }

  void frighten() {
    if (mood == Mood.HUNTING) {
      walker.heading = walker.heading.reverse();
    }
    if (mood != Mood.FALLEN) {
      mood = Mood.FRIGHTENED;
    }
  }

  /** The power has run out. */
  void recover() {
    wakingTicks = WAKING_TICKS;
    mood = mood == Mood.FALLEN ? Mood.WAKING : Mood.HUNTING;
  }

  /** Moves at a speed in hundredths of a dot a second; at half that while frightened. */
  void move(Walker player, Maze maze, int speed, Dice dice) {
    if (mood == Mood.WAKING && --wakingTicks == 0) {
      mood = Mood.HUNTING;
    }
    boolean fleeing = mood == Mood.FRIGHTENED;
    if ((fleeing || mood == Mood.HUNTING)
        && stride.isDue(GhostHunter.PACE, fleeing ? speed / 2 : speed)) {
      if (walker.isAtCrossing()) {
        walker.heading =
            fleeing ? Mind.flee(walker, player, maze) : mind.choose(walker, player, maze, dice);
      }
      walker.step(maze);
    }
  }
}

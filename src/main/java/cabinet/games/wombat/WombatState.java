package cabinet.games.wombat;

import cabinet.api.Cell;
import cabinet.api.Dice;
import cabinet.api.Direction;
import cabinet.api.Event;
import cabinet.api.Sound;
import java.util.List;
import java.util.function.Consumer;

/** Wombat Maze's state, and the order in which things happen in a tick. */
public final class WombatState {
  public static final int CLOCK_UNITS = 60;
  static final int TICKS_PER_UNIT = 60;
  static final int POINTS_PER_EXIT = 500;

  /** From here on the clock shows red, and sounds each unit. */
  private static final int HURRY_UNITS = 10;

  public enum Fate {
    RUNNING,
    HOME,
    CAUGHT,
    LATE
  }

  public final Lobby lobby;
  public final List<Maze> mazes;
  private final Dice dice;
  public Ground ground;
  public Wombat wombat;
  public Dingo dingo;
  public Fate fate = Fate.RUNNING;
  int exits;
  public int ticksLeft = CLOCK_UNITS * TICKS_PER_UNIT;

  WombatState(List<Maze> mazes, Dice dice, boolean titleScreen) {
    this.mazes = mazes;
    this.dice = dice;
    lobby = new Lobby(titleScreen);
    enter(mazes.getFirst());
  }

  public int clock() {
    return Math.ceilDiv(ticksLeft, TICKS_PER_UNIT);
  }

  public boolean isHurried() {
    return clock() <= HURRY_UNITS;
  }

  public int ticksPlayed() {
    return CLOCK_UNITS * TICKS_PER_UNIT - ticksLeft;
  }

  public int score() {
    return exits * POINTS_PER_EXIT + (fate == Fate.HOME ? ticksLeft : 0);
  }

  /** Which maze this is, counted from 1. */
  public int mazeNumber() {
    return Math.min(exits + 1, mazes.size());
  }

  public boolean canSmash(Cell tile) {
    return ground.isRock(tile) && wombat.reaches(tile, ground);
  }

  /** The open tiles on which the dingo would see the wombat. */
  public List<Cell> watched() {
    return Maze.SIZE
        .cells()
        .filter(tile -> !ground.isSolid(tile) && dingo.sees(Spot.middleOf(tile), ground))
        .toList();
  }

  void obey(WombatCommand command, Consumer<Event> events) {
    if (lobby.isOpen()) {
      lobby.obey(command, events);
      return;
    }
    switch (command) {
      case WombatCommand.Steer(Direction way) -> wombat.steer(way);
      case WombatCommand.Halt _ -> wombat.halt();
      case WombatCommand.Act _ -> smash(wombat.ahead(ground), events);
      case WombatCommand.Smash(Cell tile) -> smash(tile, events);
      case WombatCommand.Highlight _, WombatCommand.Choose _ -> {}
    }
  }

  /** Time running out comes first, and being caught comes before reaching the exit. */
  void tick(Consumer<Event> events) {
    if (lobby.isOpen()) {
      return;
    }
    if (--ticksLeft == 0) {
      end(Fate.LATE, events);
      return;
    }
    if (isHurried() && ticksLeft % TICKS_PER_UNIT == 0) {
      events.accept(Sound.BLIP);
    }
    wombat.tick(ground);
    dingo.look(wombat.spot, ground, events);
    dingo.move(ground.maze, dice);
    if (dingo.spot.isWithin(Dingo.BITE, wombat.spot)) {
      end(Fate.CAUGHT, events);
    } else if (ground.maze.at(wombat.spot.tile()) == Maze.EXIT) {
      leave(events);
    }
  }

  private void smash(Cell tile, Consumer<Event> events) {
    events.accept(new WombatCue.Swiped(wombat.spot.wayTo(Spot.middleOf(tile))));
    if (canSmash(tile)) {
      ground.rocks.remove(tile);
      events.accept(new WombatCue.Smashed(tile));
      events.accept(Sound.HIT);
    } else {
      events.accept(Sound.BUMP);
    }
  }

  private void leave(Consumer<Event> events) {
    if (++exits == mazes.size()) {
      end(Fate.HOME, events);
    } else {
      enter(mazes.get(exits));
      events.accept(new WombatCue.Arrived());
      events.accept(Sound.LEVEL_UP);
    }
  }

  private void enter(Maze maze) {
    ground = new Ground(maze);
    wombat = new Wombat(maze.find(Maze.WOMBAT));
    dingo = new Dingo(maze.find(Maze.DINGO));
  }

  private void end(Fate end, Consumer<Event> events) {
    fate = end;
    events.accept(end == Fate.HOME ? Sound.VICTORY : Sound.DEATH);
  }
}

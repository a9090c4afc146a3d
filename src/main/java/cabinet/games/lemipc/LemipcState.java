package cabinet.games.lemipc;

import cabinet.api.Dice;
import cabinet.api.Direction;
import cabinet.api.Event;
import cabinet.api.Sound;
import java.util.function.Consumer;

/** A battle inside the console: its pace, its lottery, and the player in command of team 1. */
public final class LemipcState {
  static final int HOME_TEAM = 1;
  static final int FASTEST = 25;
  static final int SLOWEST = 4000;

  /** The game ends so long after its last move, which is thus seen before the result. */
  private static final int ENDING_MILLIS = 900;

  private static final int KILL_POINTS = 100;
  private static final int SURVIVOR_POINTS = 250;

  final Lineup lineup;
  final Battle battle;
  private final Dice lottery;
  private final Dice tieBreaks;

  /** Milliseconds from one move to the next. */
  int pace;

  /** Milliseconds since the latest move, up to the longest that play can wait for. */
  int sinceMove;

  int turn;
  boolean inCommand;

  long score;

  /** Points are the player's own: they stop once a strategy has moved for team 1. */
  private boolean helped;

  LemipcState(Lineup lineup, Dice dice, int pace, boolean inCommand) {
    this.lineup = lineup;
    this.pace = pace;
    this.inCommand = inCommand;
    lottery = dice;
    tieBreaks = new Dice(dice.nextLong());
    battle = Battle.deploy(lineup.pieces(), lottery);
    turn = battle.lottery(lottery, _ -> true);
  }

  boolean awaitsCommand() {
    return inCommand && !battle.isOver() && battle.team(turn) == HOME_TEAM;
  }

  /** Whether the player has earned nothing and left team 1 to its strategy. */
  boolean wasOnlyWatched() {
    return helped && score == 0;
  }

  boolean isOver() {
    return battle.isOver() && sinceMove >= ENDING_MILLIS;
  }

  void tick(Consumer<Event> events) {
    sinceMove = Math.min(sinceMove + Lemipc.PACE.millis(), SLOWEST);
    if (!battle.isOver() && !awaitsCommand() && sinceMove >= pace) {
      int team = battle.team(turn);
      helped |= team == HOME_TEAM;
      lineup.strategy(team).play(battle, turn, battle.target(team), tieBreaks);
      moved(events);
    }
  }

  void obey(LemipcCommand command, Consumer<Event> events) {
    switch (command) {
      case LemipcCommand.Step(Direction way) -> steer(way, events);
      case LemipcCommand.HandOver() -> inCommand = !inCommand;
      case LemipcCommand.Hurry(boolean faster) ->
          pace = Math.clamp(faster ? pace / 2 : pace * 2, FASTEST, SLOWEST);
    }
  }

  private void steer(Direction way, Consumer<Event> events) {
    // A key that comes on the very tick of another move was not meant for the piece drawn since.
    if (!awaitsCommand() || sinceMove == 0) {
      return;
    }
    if (battle.canStep(turn, way)) {
      battle.aim(HOME_TEAM, Strategy.SMART.aim(battle, turn, battle.target(HOME_TEAM)));
      battle.move(turn, way);
      moved(events);
    } else {
      events.accept(Sound.BUMP);
    }
  }

  private void earn(int points) {
    score += helped ? 0 : points;
  }

  private void moved(Consumer<Event> events) {
    sinceMove = 0;
    Sound sound = Sound.BLIP;
    for (int piece = 0; piece < battle.pieces(); piece++) {
      if (battle.justKilled(piece)) {
        sound = battle.team(piece) == HOME_TEAM ? Sound.DEATH : Sound.EXPLOSION;
        earn(battle.killer(piece) == HOME_TEAM ? KILL_POINTS : 0);
      }
    }
    earn(battle.winner() == HOME_TEAM ? SURVIVOR_POINTS * battle.heads(HOME_TEAM) : 0);
    events.accept(battle.winner() == HOME_TEAM ? Sound.VICTORY : sound);
    turn = battle.isOver() ? Battle.NOBODY : battle.lottery(lottery, _ -> true);
  }
}

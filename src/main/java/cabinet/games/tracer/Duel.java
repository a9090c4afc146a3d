package cabinet.games.tracer;

import cabinet.api.Cell;
import cabinet.api.Dice;
import cabinet.api.Difficulty;
import cabinet.api.Direction;
import cabinet.api.Event;
import cabinet.api.Sound;
import cabinet.api.Status;
import cabinet.api.Stored;
import cabinet.kit.Intermission;
import cabinet.kit.Stride;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;

/** Rounds of light cycles. Three wins take a level, and three losses on one end the game. */
@Stored("duel")
final class Duel implements TracerState {
  static final int LEVELS = 6;
  static final int ROUNDS_TO_WIN = 3;
  static final int READY_MILLIS = 1000;

  private static final List<RiderSkill> LADDER =
      List.of(RiderSkill.NOVICE, RiderSkill.ADEPT, RiderSkill.ACE);

  /** A rider, by its place in the list, has just crashed. */
  record Crash(int rider, Cell tile) implements Event.Cue {}

  final boolean twoPlayers;
  final List<Rider> riders = new ArrayList<>();
  final Intermission intermission = new Intermission();
  Trails trails = new Trails();
  int level = 1;
  int wins;
  int losses;
  int steps;
  long score;

  /** The round is decided, and its wreckage is on show. */
  boolean decided;

  private final Dice dice;
  private final Difficulty difficulty;
  private final Stride stride = new Stride();

  Duel(Dice dice, Difficulty difficulty, boolean twoPlayers) {
    this.dice = dice;
    this.difficulty = difficulty;
    this.twoPlayers = twoPlayers;
    lineUp();
  }

  boolean isFirstRiding() {
    return !riders.getFirst().crashed;
  }

  boolean isAnyRivalRiding() {
    return riders.stream().skip(1).anyMatch(rider -> !rider.crashed);
  }

  @Override
  public Status status() {
    if (twoPlayers && Math.max(wins, losses) == ROUNDS_TO_WIN) {
      return Status.won(
          score,
          (wins > losses ? "WASD wins, " : "The arrows win, ")
              + Math.max(wins, losses)
              + " to "
              + Math.min(wins, losses)
              + ".");
    }
    if (level > LEVELS) {
      return Status.won(score, "You have outridden them all.");
    }
    return losses == ROUNDS_TO_WIN
        ? Status.lost(score, "Boxed in three times on level " + level + ".")
        : Status.playing(score);
  }

  @Override
  public void tick(List<TracerCommand> commands, Consumer<Event> events) {
    for (TracerCommand command : commands) {
      if (command instanceof TracerCommand.Steer(int rider, Direction way) && !decided) {
        riders.get(twoPlayers && rider == 1 ? 1 : 0).steering.turnAside(way);
      }
    }
    if (intermission.holds(Tracer.PACE, !commands.isEmpty() && !twoPlayers)) {
      if (decided && !intermission.isOn()) {
        nextRound();
      }
    } else if (stride.isDue(Tracer.PACE, difficulty.pick(800, 1000, 1000))) {
      ride(events);
      judge(events);
    }
  }

  /** All choose, and then all move at once, so that nobody has the advantage of going first. */
  private void ride(Consumer<Event> events) {
    steps++;
    List<Rider> moving = riders.stream().filter(rider -> !rider.crashed).toList();
    for (Rider rider : moving) {
      if (rider.skill != RiderSkill.HUMAN) {
        rider.steering.turnAside(rider.skill.choose(this, rider, dice));
      }
    }
    List<Cell> targets =
        moving.stream().map(rider -> rider.tile.step(rider.steering.step())).toList();
    for (int i = 0; i < moving.size(); i++) {
      Rider rider = moving.get(i);
      Cell target = targets.get(i);
      trails.stamp(rider.tile, riders.indexOf(rider), rider.steering.heading());
      if (trails.isFree(target) && Collections.frequency(targets, target) == 1) {
        rider.tile = target;
        trails.stamp(target, riders.indexOf(rider), rider.steering.heading());
      } else {
        rider.crashed = true;
        events.accept(new Crash(riders.indexOf(rider), rider.tile));
        events.accept(Sound.EXPLOSION);
      }
    }
  }

  private void judge(Consumer<Event> events) {
    boolean riding = isFirstRiding();
    boolean rivalled = isAnyRivalRiding();
    if (riding && rivalled) {
      return;
    }
    decided = true;
    wins += riding ? 1 : 0;
    losses += rivalled ? 1 : 0;
    score += riding && !twoPlayers ? 100L * level : 0;
    if (wins == ROUNDS_TO_WIN && !twoPlayers) {
      score += 50L * level * (ROUNDS_TO_WIN - losses);
      level++;
    }
    events.accept(riding || twoPlayers ? Sound.LEVEL_UP : Sound.DEATH);
    intermission.start(status().isOver() ? 0 : 1300);
  }

  private void nextRound() {
    if (wins == ROUNDS_TO_WIN) {
      wins = 0;
      losses = 0;
    }
    lineUp();
    intermission.start(READY_MILLIS);
  }

  /** Every second level brings another rival. The first of them is always the most skilled. */
  private void lineUp() {
    decided = false;
    trails = new Trails();
    riders.clear();
    int shift = dice.between(1, 4);
    addRider(RiderSkill.HUMAN, new Cell(9 + shift, 6), Direction.EAST);
    addRider(twoPlayers ? RiderSkill.HUMAN : rival(0), new Cell(10 - shift, 31), Direction.WEST);
    if (level > 2) {
      addRider(rival(1), new Cell(2, 16 - shift), Direction.SOUTH);
    }
    if (level > 4) {
      addRider(rival(2), new Cell(17, 21 + shift), Direction.NORTH);
    }
  }

  private RiderSkill rival(int rank) {
    int rung = (level + difficulty.pick(-1, 0, 2)) / 2 - rank;
    return LADDER.get(Math.clamp(rung, 0, rank == 0 ? difficulty.pick(1, 2, 2) : 1));
  }

  private void addRider(RiderSkill skill, Cell tile, Direction heading) {
    trails.stamp(tile, riders.size(), heading);
    riders.add(new Rider(skill, tile, heading));
  }
}

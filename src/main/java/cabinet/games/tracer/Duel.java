package cabinet.games.tracer;

import cabinet.api.Cell;
import cabinet.api.Colour;
import cabinet.api.Dice;
import cabinet.api.Difficulty;
import cabinet.api.Direction;
import cabinet.api.Event;
import cabinet.api.Sound;
import cabinet.api.Status;
import cabinet.api.Stored;
import cabinet.kit.Breather;
import cabinet.kit.Effects;
import cabinet.kit.Stride;
import cabinet.kit.Tiles;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;

/** Rounds of light cycles. Three wins take a level, and three losses on one end the game. */
@Stored("duel")
final class Duel implements TracerState {
  static final int LEVELS = 6;
  static final int ROUNDS_TO_WIN = 3;
  static final List<Colour> COLOURS = List.of(Colour.CYAN, Colour.ORANGE, Colour.PINK, Colour.LIME);

  private static final List<Skill> LADDER = List.of(Skill.NOVICE, Skill.ADEPT, Skill.ACE);

  final boolean twoPlayers;
  final List<Rider> riders = new ArrayList<>();
  final Effects effects = new Effects();
  final Breather breather = new Breather("READY");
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
  public void tick(List<TracerCommand> orders, Consumer<Event> events) {
    effects.tick(Tracer.PACE);
    for (TracerCommand order : orders) {
      if (order instanceof TracerCommand.Steer(int rider, Direction way) && !decided) {
        riders.get(twoPlayers && rider == 1 ? 1 : 0).steering.turnAside(way);
      }
    }
    if (breather.holds(Tracer.PACE, !orders.isEmpty() && !twoPlayers)) {
      if (decided && !breather.isOn()) {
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
      if (rider.skill != Skill.HUMAN) {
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
        effects.burst(Tiles.dotOf(rider.tile), 7, COLOURS.get(riders.indexOf(rider)));
        events.accept(Sound.EXPLOSION);
      }
    }
  }

  private void judge(Consumer<Event> events) {
    boolean riding = !riders.getFirst().crashed;
    boolean rivalled = riders.stream().skip(1).anyMatch(rider -> !rider.crashed);
    if (riding && rivalled) {
      return;
    }
    decided = true;
    wins += riding ? 1 : 0;
    losses += rivalled ? 1 : 0;
    score += riding && !twoPlayers ? 100L * level : 0;
    String verdict =
        twoPlayers
            ? (riding ? "WASD TAKES IT" : "ARROWS TAKE IT")
            : riding ? "ROUND WON" : "CRASHED";
    if (wins == ROUNDS_TO_WIN && !twoPlayers) {
      score += 50L * level * (ROUNDS_TO_WIN - losses);
      level++;
    }
    events.accept(riding || twoPlayers ? Sound.LEVEL_UP : Sound.DEATH);
    breather.take(status().isOver() ? 0 : 1300, riding || rivalled ? verdict : "A DRAW");
  }

  private void nextRound() {
    boolean newLevel = wins == ROUNDS_TO_WIN;
    if (newLevel) {
      wins = 0;
      losses = 0;
    }
    lineUp();
    breather.take(1000, newLevel ? "LEVEL " + level : "READY");
  }

  /** Every second level brings another rival. The first of them is always the most skilled. */
  private void lineUp() {
    decided = false;
    trails = new Trails();
    riders.clear();
    int shift = dice.between(1, 4);
    seat(Skill.HUMAN, new Cell(9 + shift, 6), Direction.EAST);
    seat(twoPlayers ? Skill.HUMAN : rival(0), new Cell(10 - shift, 31), Direction.WEST);
    if (level > 2) {
      seat(rival(1), new Cell(2, 16 - shift), Direction.SOUTH);
    }
    if (level > 4) {
      seat(rival(2), new Cell(17, 21 + shift), Direction.NORTH);
    }
  }

  private Skill rival(int rank) {
    int rung = (level + difficulty.pick(-1, 0, 2)) / 2 - rank;
    return LADDER.get(Math.clamp(rung, 0, rank == 0 ? difficulty.pick(1, 2, 2) : 1));
  }

  private void seat(Skill skill, Cell tile, Direction heading) {
    trails.stamp(tile, riders.size(), heading);
    riders.add(new Rider(skill, tile, heading));
  }
}

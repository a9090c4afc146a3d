package cabinet.games.daniels;

import cabinet.api.Cell;
import cabinet.api.Dice;
import cabinet.api.Difficulty;
import cabinet.api.Direction;
import cabinet.api.Event;
import cabinet.api.Sound;
import cabinet.kit.Steering;
import cabinet.kit.Stride;
import cabinet.kit.Tiles;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** The state and rules of Daniel's Game. */
public final class DanielsGameState {
  static final int COMBO_MILLIS = 3000;

  private static final int APPLES_PER_LEVEL = 5;
  private static final int MOST_MULTIPLIER = 5;
  private static final int GOLDEN_MILLIS = 4000;
  private static final int SPARK_COST_MILLIS = 5000;

  final Steering steering = new Steering(Direction.EAST);
  final List<Spark> sparks = new ArrayList<>();

  Cell runner = new Cell(Tiles.SIZE.rows() / 2, Tiles.SIZE.columns() / 2);
  Cell apple;

  /** It is there only while it has time left. */
  Cell golden = new Cell(0, 0);

  int goldenMillis;
  int millisLeft = 30_000;
  int comboMillis;
  int multiplier = 1;
  int apples;
  int dazedMillis;
  long score;
  boolean started;
  boolean crashed;

  private final Dice dice;
  private final Difficulty difficulty;
  private final Stride stride = new Stride();
  private final Stride sparkStride = new Stride();

  DanielsGameState(Dice dice, Difficulty difficulty) {
    this.dice = dice;
    this.difficulty = difficulty;
    apple = spotAway(4);
  }

  int level() {
    return 1 + apples / APPLES_PER_LEVEL;
  }

  void tick(List<Direction> turns, Consumer<Event> events) {
    turns.forEach(steering::turn);
    started |= !turns.isEmpty();
    if (!started) {
      return;
    }
    // The runner and the sparks move in turn, so that neither can slip through the other.
    if (stride.isDue(
        DanielsGame.PACE, difficulty.pick(900, 1200, 1400) + 15 * Math.min(apples, 40))) {
      run(events);
      meetSparks(events);
    }
    if (sparkStride.isDue(DanielsGame.PACE, difficulty.pick(400, 550, 800))) {
      sparks.replaceAll(Spark::moved);
      meetSparks(events);
    }
    passTime(events);
  }

  private void run(Consumer<Event> events) {
    Cell next = runner.step(steering.step());
    if (!Tiles.SIZE.contains(next)) {
      crashed = true;
      events.accept(new DanielsGameCue.Crashed(runner));
      events.accept(Sound.DEATH);
      return;
    }
    runner = next;
    if (runner.equals(apple)) {
      eat(5, Sound.PICK_UP, events);
      growAnother(events);
    } else if (goldenMillis > 0 && runner.equals(golden)) {
      eat(25, Sound.POWER_UP, events);
      goldenMillis = 0;
    }
  }

  /**
   * An apple buys two seconds at first, and less from the tenth level on, so every game has an end.
   */
  private void eat(int points, Sound sound, Consumer<Event> events) {
    multiplier = comboMillis > 0 ? Math.min(MOST_MULTIPLIER, multiplier + 1) : 1;
    comboMillis = COMBO_MILLIS;
    score += (long) points * multiplier;
    millisLeft += Math.max(0, difficulty.pick(2500, 2000, 1500) - 100 * Math.max(0, level() - 9));
    events.accept(new DanielsGameCue.Ate(runner, points * multiplier));
    events.accept(sound);
  }

  private void growAnother(Consumer<Event> events) {
    apples++;
    apple = spotAway(4);
    if (apples % APPLES_PER_LEVEL == 0) {
      sparks.add(new Spark(spotAway(12), dice.oneIn(2) ? 1 : -1, dice.oneIn(2) ? 1 : -1));
      events.accept(Sound.LEVEL_UP);
    }
    if (goldenMillis == 0 && dice.oneIn(6)) {
      golden = spotAway(8);
      goldenMillis = golden.equals(apple) ? 0 : GOLDEN_MILLIS;
    }
  }

  private void meetSparks(Consumer<Event> events) {
    if (dazedMillis == 0 && sparks.stream().anyMatch(spark -> spark.tile().equals(runner))) {
      millisLeft -= SPARK_COST_MILLIS;
      comboMillis = 0;
      dazedMillis = 1000;
      events.accept(new DanielsGameCue.Sparked(runner, SPARK_COST_MILLIS));
      events.accept(Sound.HIT);
    }
  }

  private void passTime(Consumer<Event> events) {
    int tick = DanielsGame.PACE.millis();
    millisLeft = Math.max(0, millisLeft - tick);
    goldenMillis = Math.max(0, goldenMillis - tick);
    dazedMillis = Math.max(0, dazedMillis - tick);
    comboMillis = Math.max(0, comboMillis - tick);
    multiplier = comboMillis == 0 ? 1 : multiplier;
    if (millisLeft <= 5000 && millisLeft % 1000 == 0) {
      events.accept(millisLeft == 0 ? Sound.DEATH : Sound.ALERT);
    }
  }

  /** A tile at least so far from the runner, with room to turn between it and the edge. */
  private Cell spotAway(int distance) {
    int margin = difficulty.pick(3, 2, 1);
    while (true) {
      Cell spot =
          new Cell(
              dice.between(margin, Tiles.SIZE.rows() - 1 - margin),
              dice.between(margin, Tiles.SIZE.columns() - 1 - margin));
      if (spot.distanceTo(runner) >= distance && !(goldenMillis > 0 && spot.equals(golden))) {
        return spot;
      }
    }
  }
}

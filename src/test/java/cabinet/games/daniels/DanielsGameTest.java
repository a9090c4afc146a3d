package cabinet.games.daniels;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.Cell;
import cabinet.api.Dice;
import cabinet.api.Direction;
import cabinet.api.Key;
import cabinet.api.Status;
import cabinet.testing.Play;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class DanielsGameTest {
  private final Play<DanielsGameState, Direction> play = Play.of(new DanielsGame(), 1);
  private final DanielsGameState state = play.state();

  /** Runs back and forth, eating an apple at each step. */
  private void eat(int count) {
    for (int i = 0; i < count; i++) {
      Direction back = state.steering.heading().reverse();
      int before = state.apples;
      state.apple = state.runner.step(back);
      play.press(Key.arrow(back)).until(_ -> state.apples > before);
    }
  }

  @Test
  void itWaitsForTheFirstKeyInsideAVisibleWall() {
    assertThat(play.tick(1000).screen()).contains("Press an arrow", "Time 0:30", "#".repeat(80));
  }

  @Test
  void theEdgeIsDeadlyAndTheScoreStaysInSight() {
    state.apple = new Cell(3, 3);
    assertThat(play.type("D").tick(1000).status())
        .isEqualTo(Status.lost(0, "You ran off the edge."));
    assertThat(play.ticks()).as("19 tiles at 12 a second").isEqualTo(64);
    assertThat(play.screen()).contains("Score 0", "**##");
  }

  @Test
  void quickApplesMultiplyUpToFiveAndEachAddsTwoSeconds() {
    eat(6);
    assertThat(state.score).isEqualTo(5 + 10 + 15 + 20 + 25 + 25);
    assertThat(state.millisLeft).isEqualTo(30_000 + 6 * 2000 - 25 * play.ticks());
    assertThat(state.sparks).as("one for the fifth apple").hasSize(1);
  }

  @Test
  void theMultiplierLapsesAfterThreeSeconds() {
    eat(2);
    state.apple = new Cell(3, 3);
    IntStream.range(0, 12).forEach(turn -> play.type(turn % 2 == 0 ? "a" : "d").tick(10));
    assertThat(state.multiplier).isEqualTo(1);
  }

  @Test
  void aGoldenApplePays25WhileItLasts() {
    state.golden = state.runner.step(Direction.EAST);
    state.goldenMillis = 200;
    assertThat(play.type("d").tick(4).status().score()).isEqualTo(25);
  }

  @Property(tries = 200, seed = "6")
  void aSparkThatSharesOrSwapsTheRunnersTileCostsFiveSeconds(@ForAll long seed) {
    Dice dice = new Dice(seed);
    Play<DanielsGameState, Direction> game =
        Play.of(new DanielsGame(), seed).type("d").tick(dice.between(1, 20));
    DanielsGameState run = game.state();
    run.sparks.add(
        new Spark(
            new Cell(
                run.runner.row() + dice.between(-1, 1), run.runner.column() + dice.between(1, 3)),
            dice.oneIn(2) ? 1 : -1,
            -1));
    for (int i = 0; i < 12 && run.dazedMillis == 0; i++) {
      Cell spark = run.sparks.getFirst().tile();
      int millis = run.millisLeft;
      game.tick(1);
      if (run.runner.equals(spark) || run.runner.equals(run.sparks.getFirst().tile())) {
        assertThat(run.millisLeft).isLessThan(millis - 3000);
      }
    }
  }

  @Test
  void applesDifferFromGameToGameAndThePaceClimbsToEighteen() {
    assertThat(
            LongStream.range(0, 50)
                .mapToObj(seed -> Play.of(new DanielsGame(), seed).state().apple)
                .distinct())
        .hasSizeGreaterThan(40);
    state.apples = 40;
    state.runner = new Cell(0, 0);
    play.type("d").tick(40);
    assertThat(state.runner.column()).isEqualTo(18);
  }
}

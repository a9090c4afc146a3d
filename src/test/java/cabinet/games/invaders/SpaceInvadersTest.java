package cabinet.games.invaders;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.Sound;
import cabinet.api.Status;
import cabinet.kit.Stick;
import cabinet.render.Look;
import cabinet.testing.Play;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SpaceInvadersTest {
  private final Play<SpaceInvadersState, Stick.Command> play =
      Play.of(new SpaceInvaders(), 1).type("x").tick(1);
  private final SpaceInvadersState state = play.state();

  SpaceInvadersTest() {
    state.ticksToBomb = Integer.MAX_VALUE;
  }

  /** Leaves alive only the given rows, as bits, of one column. */
  private void leave(int column, int rows) {
    Arrays.fill(state.block.living, 0);
    state.block.living[column] = rows;
  }

  @ParameterizedTest
  @CsvSource({"0,30", "1,20", "2,20", "3,10", "4,10"})
  void higherInvadersPayMore(int row, int points) {
    state.shots.add(
        new SpaceInvadersState.Missile(state.block.yOf(row) + 3, state.block.xOf(5) + 2));
    assertThat(play.tick(1).status().score()).isEqualTo(points);
    assertThat(state.block.count()).isEqualTo(54);
    assertThat(play.events()).contains(Sound.HIT);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 3})
  void onlySoManyShotsAreInFlight(int most) {
    Play<SpaceInvadersState, Stick.Command> game = Play.of(new SpaceInvaders(), 1, "shots=" + most);
    IntStream.range(0, 4).forEach(_ -> game.type(" ").tick(1));
    assertThat(game.state().shots).hasSize(most);
  }

  @Test
  void movingAndFiringInOneTickBothCount() {
    play.type("a ").tick(1);
    assertThat(state.cannon).isEqualTo(39);
    assertThat(state.shots).hasSize(1);
  }

  @Test
  void theMarchQuickensAsTheBlockThins() {
    int full = state.ticksPerMarch();
    leave(0, 1);
    assertThat(state.ticksPerMarch()).isLessThan(full / 5);
  }

  @Test
  void theDeadNeitherTurnTheBlockNorLandNorFire() {
    leave(0, 0b00011);
    play.until(_ -> state.block.heading < 0);
    assertThat(state.block.xOf(0)).isEqualTo(75);
    assertThat(state.block.bottom()).isEqualTo(6 + 4 + 3);
    state.ticksToBomb = 1;
    play.tick(1);
    assertThat(state.bombs)
        .singleElement()
        .satisfies(bomb ->
            assertThat(List.of(bomb.y, bomb.x))
                .containsExactly(state.block.yOf(1) + 2, state.block.xOf(0) + 2));
  }

  @Test
  void clearingAWaveBringsTheNextOneARowLowerAndAfresh() {
    leave(3, 1);
    state.block.heading = -1;
    state.shots.add(new SpaceInvadersState.Missile(state.block.yOf(0) + 2, state.block.xOf(3) + 2));
    state.bombs.add(new SpaceInvadersState.Missile(20, 1));
    assertThat(play.tick(1).screen()).contains("WAVE 2");
    assertThat(
            List.of(state.block.count(), state.block.top, state.block.heading, state.bombs.size()))
        .containsExactly(55, 6, 1, 0);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 2, 3, 4})
  void aShotCannotSlipPastAnInvaderThatDrops(int gap) {
    leave(10, 0b10001);
    state.block.left = 15;
    state.block.waited = 1000;
    state.shots.add(new SpaceInvadersState.Missile(state.block.yOf(4) + 3 + gap, 77));
    play.tick(2);
    assertThat(state.block.isAlive(4, 10)).isFalse();
  }

  @ParameterizedTest
  @ValueSource(ints = {26, 27, 28, 29})
  void aShotAndABombThatMeetCancelOut(int y) {
    state.bombs.add(new SpaceInvadersState.Missile(y, 40));
    play.type(" ").tick(8);
    assertThat(state.bombs).isEmpty();
    assertThat(state.shots).isEmpty();
    assertThat(state.block.count()).isEqualTo(55);
  }

  @Test
  void aBunkerStopsBombsUntilItIsWornThrough() {
    state.cannon = 30;
    int stopped = -1;
    for (; state.lives == 3; stopped++) {
      state.bombs.add(new SpaceInvadersState.Missile(30, 30));
      play.until(_ -> state.bombs.isEmpty());
    }
    assertThat(stopped).isBetween(2, 3);
    assertThat(play.screen()).contains("HIT!", "♥♥ ");
  }

  @Test
  void theSaucerPaysFrom50To300() {
    play.until(_ -> state.saucerHeading != 0 && state.saucer == 40);
    state.shots.add(new SpaceInvadersState.Missile(3, 40));
    assertThat(play.tick(1).status().score()).isIn(50L, 100L, 150L, 200L, 250L, 300L);
  }

  @Test
  void invadersThatLandEndTheGame() {
    assertThat(play.tick(100_000).status()).isEqualTo(Status.lost(0, "The invaders have landed."));
  }

  @Test
  void theSkyIsBlankAndBombsDoNotLookLikeShots() {
    state.bombs.add(new SpaceInvadersState.Missile(29, 10));
    state.shots.add(new SpaceInvadersState.Missile(28, 20));
    assertThat(play.picture(Look.PLAIN).lines().get(15).strip()).isEqualTo("%         ┃");
  }
}

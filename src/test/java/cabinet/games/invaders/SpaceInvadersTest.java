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
  private final Play<SpaceInvadersState, Stick.Order> play =
      Play.of(new SpaceInvaders(), 1).type("x").tick(1);
  private final SpaceInvadersState siege = play.state();

  SpaceInvadersTest() {
    siege.ticksToBomb = Integer.MAX_VALUE;
  }

  /** Leaves alive only the given rows, as bits, of one column. */
  private void leave(int column, int rows) {
    Arrays.fill(siege.block.living, 0);
    siege.block.living[column] = rows;
  }

  @ParameterizedTest
  @CsvSource({"0,30", "1,20", "2,20", "3,10", "4,10"})
  void higherInvadersPayMore(int row, int points) {
    siege.shots.add(
        new SpaceInvadersState.Missile(siege.block.yOf(row) + 3, siege.block.xOf(5) + 2));
    assertThat(play.tick(1).status().score()).isEqualTo(points);
    assertThat(siege.block.count()).isEqualTo(54);
    assertThat(play.events()).contains(Sound.HIT);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 3})
  void onlySoManyShotsAreInFlight(int most) {
    Play<SpaceInvadersState, Stick.Order> game = Play.of(new SpaceInvaders(), 1, "shots=" + most);
    IntStream.range(0, 4).forEach(_ -> game.type(" ").tick(1));
    assertThat(game.state().shots).hasSize(most);
  }

  @Test
  void movingAndFiringInOneTickBothCount() {
    play.type("a ").tick(1);
    assertThat(siege.cannon).isEqualTo(39);
    assertThat(siege.shots).hasSize(1);
  }

  @Test
  void theMarchQuickensAsTheBlockThins() {
    int full = siege.ticksPerMarch();
    leave(0, 1);
    assertThat(siege.ticksPerMarch()).isLessThan(full / 5);
  }

  @Test
  void theDeadNeitherTurnTheBlockNorLandNorFire() {
    leave(0, 0b00011);
    play.until(_ -> siege.block.heading < 0);
    assertThat(siege.block.xOf(0)).isEqualTo(75);
    assertThat(siege.block.bottom()).isEqualTo(6 + 4 + 3);
    siege.ticksToBomb = 1;
    play.tick(1);
    assertThat(siege.bombs)
        .singleElement()
        .satisfies(bomb ->
            assertThat(List.of(bomb.y, bomb.x))
                .containsExactly(siege.block.yOf(1) + 2, siege.block.xOf(0) + 2));
  }

  @Test
  void clearingAWaveBringsTheNextOneARowLowerAndAfresh() {
    leave(3, 1);
    siege.block.heading = -1;
    siege.shots.add(new SpaceInvadersState.Missile(siege.block.yOf(0) + 2, siege.block.xOf(3) + 2));
    siege.bombs.add(new SpaceInvadersState.Missile(20, 1));
    assertThat(play.tick(1).screen()).contains("WAVE 2");
    assertThat(
            List.of(siege.block.count(), siege.block.top, siege.block.heading, siege.bombs.size()))
        .containsExactly(55, 6, 1, 0);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 2, 3, 4})
  void aShotCannotSlipPastAnInvaderThatDrops(int gap) {
    leave(10, 0b10001);
    siege.block.left = 15;
    siege.block.waited = 1000;
    siege.shots.add(new SpaceInvadersState.Missile(siege.block.yOf(4) + 3 + gap, 77));
    play.tick(2);
    assertThat(siege.block.isAlive(4, 10)).isFalse();
  }

  @ParameterizedTest
  @ValueSource(ints = {26, 27, 28, 29})
  void aShotAndABombThatMeetCancelOut(int y) {
    siege.bombs.add(new SpaceInvadersState.Missile(y, 40));
    play.type(" ").tick(8);
    assertThat(siege.bombs).isEmpty();
    assertThat(siege.shots).isEmpty();
    assertThat(siege.block.count()).isEqualTo(55);
  }

  @Test
  void aBunkerStopsBombsUntilItIsWornThrough() {
    siege.cannon = 30;
    int stopped = -1;
    for (; siege.lives == 3; stopped++) {
      siege.bombs.add(new SpaceInvadersState.Missile(30, 30));
      play.until(_ -> siege.bombs.isEmpty());
    }
    assertThat(stopped).isBetween(2, 3);
    assertThat(play.screen()).contains("HIT!", "♥♥ ");
  }

  @Test
  void theSaucerPaysFrom50To300() {
    play.until(_ -> siege.saucerHeading != 0 && siege.saucer == 40);
    siege.shots.add(new SpaceInvadersState.Missile(3, 40));
    assertThat(play.tick(1).status().score()).isIn(50L, 100L, 150L, 200L, 250L, 300L);
  }

  @Test
  void invadersThatLandEndTheGame() {
    assertThat(play.tick(100_000).status()).isEqualTo(Status.lost(0, "The invaders have landed."));
  }

  @Test
  void theSkyIsBlankAndBombsDoNotLookLikeShots() {
    siege.bombs.add(new SpaceInvadersState.Missile(29, 10));
    siege.shots.add(new SpaceInvadersState.Missile(28, 20));
    assertThat(play.picture(Look.PLAIN).lines().get(15).strip()).isEqualTo("%         ┃");
  }
}

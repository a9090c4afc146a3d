package cabinet.games.chickens;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.Cell;
import cabinet.api.Dice;
import cabinet.api.Sound;
import cabinet.kit.Field;
import cabinet.kit.Stick;
import cabinet.testing.Play;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ChickenInvadersTest {
  private final Play<ChickenInvadersState, Stick.Command> play =
      Play.of(new ChickenInvaders(), 1).type("x").tick(1);
  private final ChickenInvadersState state = play.state();
  private final Ship ship = state.ship;

  ChickenInvadersTest() {
    state.ticksToEgg = Integer.MAX_VALUE;
  }

  private void dropOnShip(Drop.Kind kind) {
    state.drops.add(new Drop(kind, ship.y - 6, ship.x));
    play.until(_ -> state.drops.stream().noneMatch(drop -> drop.kind == kind));
  }

  @Test
  void theFirstWaveIsARowOf27ThatSinksAndCostsALifeWhenItLands() {
    assertThat(state.flock.hens).hasSize(27);
    ship.shieldTicks = Integer.MAX_VALUE;
    int top = state.flock.hens.getFirst().y;
    play.tick(450);
    assertThat(state.flock.hens.getFirst().y).isEqualTo(top + 10);
    play.until(_ -> state.lives == 2);
    assertThat(state.flock.hens.getFirst().y).isEqualTo(top);
  }

  @Test
  void aKeyMovesTheShipOnceATickAndItWrapsRound() {
    play.type("a").tick(1);
    assertThat(ship.x).isEqualTo(39);
    play.tick(41);
    assertThat(ship.x).isEqualTo(78);
  }

  @Test
  void theShipKeepsToTheBottomEightRows() {
    play.type("w").tick(50);
    assertThat(ship.y - 2).isEqualTo(Field.HEIGHT - 16);
  }

  @Test
  void aRocketKillsAHenForTenPoints() {
    assertThat(play.type(" ").tick(20).screen()).contains("Score 10");
    assertThat(state.flock.hens).hasSize(26);
  }

  @Test
  void itFiresFiveRocketsASecondUntilItOverheatsForTwoSeconds() {
    IntStream.range(0, 30).forEach(_ -> play.type(" ").tick(1));
    assertThat(play.events()).filteredOn(Sound.SHOOT::equals).hasSize(5);
    while (ship.jammedTicks == 0) {
      play.type(" ").tick(1);
    }
    play.events().clear();
    IntStream.range(0, 60).forEach(_ -> play.type(" ").tick(1));
    assertThat(play.screen()).contains("TOO HOT!");
    assertThat(play.events()).doesNotContain(Sound.SHOOT);
    assertThat(play.type(" ").tick(1).events()).contains(Sound.SHOOT);
  }

  @Test
  void giftsUpgradeTheGunAndAHitCostsALifeAndAnUpgrade() {
    dropOnShip(Drop.Kind.GIFT);
    dropOnShip(Drop.Kind.GIFT);
    play.type(" ").tick(1);
    assertThat(state.rockets).extracting(rocket -> rocket.drift).containsExactly(-1, 0, 1);
    dropOnShip(Drop.Kind.EGG);
    assertThat(List.of(state.lives, ship.gun)).containsExactly(2, 2);
  }

  @Test
  void aDrumstickPays25() {
    dropOnShip(Drop.Kind.DRUMSTICK);
    assertThat(state.score).isEqualTo(25);
  }

  @Test
  void anEggThatMissesLeavesASplatForTwoSeconds() {
    state.drops.add(new Drop(Drop.Kind.EGG, Drop.GROUND - 1, 10));
    assertThat(play.until(_ -> state.drops.getFirst().isSplat()).tick(59).screen()).contains("~o~");
    assertThat(play.tick(2).screen()).doesNotContain("~o~");
  }

  @Test
  void everyFifthWaveIsABossOf40Hits() {
    state.wave = 4;
    state.flock.hens.clear();
    play.until(_ -> state.wave == 5 && !state.intermission.isOn());
    Hen boss = state.flock.hens.getFirst();
    int hits = 0;
    for (; !state.flock.hens.isEmpty(); hits++) {
      state.rockets.add(new Ship.Rocket(boss.y + 2, boss.x, 0));
      play.tick(1);
    }
    assertThat(hits).isEqualTo(40);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4, 5})
  void noHenJumpsOrLeavesTheReachOfRockets(int wave) {
    Flock flock = new Flock(wave);
    Dice dice = new Dice(wave);
    for (int tick = 0; tick < 1200; tick++) {
      List<Cell> before = flock.hens.stream().map(hen -> new Cell(hen.y, hen.x)).toList();
      flock.fly(tick % 80, dice);
      for (Hen hen : flock.hens) {
        boolean comingRound = hen.y < 0;
        assertThat(comingRound || before.get(hen.slot).distanceTo(new Cell(hen.y, hen.x)) <= 3)
            .as("hen %d at tick %d", hen.slot, tick)
            .isTrue();
        assertThat(hen.dive > 0 || (hen.x >= 0 && hen.x < Field.WIDTH)).isTrue();
      }
    }
  }
}

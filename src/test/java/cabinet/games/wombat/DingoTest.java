package cabinet.games.wombat;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.Cell;
import cabinet.api.Key;
import cabinet.api.Sound;
import cabinet.games.wombat.Dingo.Mood;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class DingoTest {
  @Test
  void itChasesWhatItSeesAndThePlayerIsTold() {
    var play = DrawnMazes.on("W...D#E").tick(1);
    assertThat(play.state().dingo.mood).isEqualTo(Mood.CHASING);
    assertThat(play.screen()).contains("SPOTTED!", "!D!");
    assertThat(play.tick(100).status().remark()).isEqualTo("The dingo caught you in the forest.");
    assertThat(play.events()).containsExactly(Sound.ALERT, Sound.DEATH);
  }

  @ParameterizedTest
  @CsvSource({
    "W.#.D#E, false",
    "W.o.D#E, false",
    "W....D#E, true",
    "W.....D#E, false",
    "W../.../..D/##E, true",
    "W../.o./..D/##E, false",
    "W#/oD/#E, false",
    "W./oD/#E, true"
  })
  void wallsRocksAndDistanceHideTheWombat(String map, boolean seen) {
    assertThat(DrawnMazes.on(map.split("/", -1)).tick(1).state().dingo.mood)
        .isEqualTo(seen ? Mood.CHASING : Mood.PROWLING);
  }

  @Test
  void smashingARockGivesUpItsCover() {
    assertThat(DrawnMazes.on("Wo..D#E").tick(1).screen()).contains("UNSEEN");
    assertThat(DrawnMazes.on("Wo..D#E").press(Key.SPACE).tick(1).screen()).contains("SPOTTED!");
  }

  @Test
  void itPassesThroughRocksAndLeavesThemStanding() {
    WombatState state = DrawnMazes.on("WoooD#E").tick(2000).state();
    assertThat(state.fate).isEqualTo(WombatState.Fate.CAUGHT);
    assertThat(state.ground.rocks).hasSize(3);
  }

  @Test
  void itNeverPassesThroughAWall() {
    assertThat(DrawnMazes.on("W#D.#E").tick(5000).state().fate).isEqualTo(WombatState.Fate.LATE);
  }

  @ParameterizedTest
  @EnumSource(Land.class)
  void itGoesToTheLastSightingThenSearchesThenProwls(Land land) {
    var play = DrawnMazes.on(land, "....W....D", "##########", ".#E").tick(1);
    play.state().wombat.spot = Spot.middleOf(new Cell(2, 0));
    Dingo dingo = play.tick(1).state().dingo;
    assertThat(dingo.mood).isEqualTo(Mood.TRACKING);
    assertThat(play.screen()).contains("HUNTED", "?D?");
    long arrived = play.until(_ -> dingo.mood == Mood.SEARCHING).ticks();
    assertThat(dingo.spot.tile()).isEqualTo(new Cell(0, 4));
    assertThat(play.until(_ -> dingo.mood == Mood.PROWLING).ticks() - arrived)
        .isEqualTo(land.patience());
    play.until(_ -> dingo.spot.tile().equals(new Cell(0, 9)));
  }

  @Test
  void eachLandsDingoSeesFartherRunsFasterAndSearchesLonger() {
    assertThat(
            Stream.of(Land.values())
                .map(land -> DrawnMazes.on(land, "W......D#E").tick(1).state().dingo.mood))
        .containsExactly(Mood.PROWLING, Mood.CHASING, Mood.CHASING);
    assertThat(
            Stream.of(Land.values())
                .map(land -> DrawnMazes.on(land, "W........D#E").tick(1).state().dingo.mood))
        .containsExactly(Mood.PROWLING, Mood.PROWLING, Mood.CHASING);
    assertThat(
            Stream.of(Land.values()).map(land -> DrawnMazes.on(land, "W....D#E").tick(100).ticks()))
        .containsExactly(56L, 47L, 40L);
    assertThat(Stream.of(Land.values()).map(Land::patience).toList())
        .isSorted()
        .doesNotHaveDuplicates();
  }
}

package cabinet.games.lemipc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import cabinet.api.Direction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StrategyTest {
  private static TournamentTally play(String teams, int games) {
    return TournamentTally.seeds(1, games)
        .mapToObj(Lineup.parse(teams, Strategy.SMART)::fight)
        .collect(TournamentTally::new, TournamentTally::add, TournamentTally::merge);
  }

  @ParameterizedTest
  @CsvSource({
    "smart:4 classic:4, 93, 100",
    "smart:3 classic:5, 60, 100",
    "classic:4 classic:4, 47, 53"
  })
  void winRates(String teams, int least, int most) {
    assertThat(play(teams, 2000).wins(1)).isBetween(20 * least, 20 * most);
  }

  @Test
  void smartTeamsFightToTheEnd() {
    assertThat(play("3 3 3", 50).draws()).isZero();
  }

  @Test
  void classicKeepsItsTargetAndOtherwiseTakesTheFirstOfTheNearest() {
    Battle battle = Maps.battle("..2....3", "........", "2.1.2..1");
    int piece = Maps.piece(battle, "c3");
    assertThat(ClassicStrategy.aim(battle, piece, 1)).isEqualTo(1);
    for (int stale : new int[] {Battle.NOBODY, piece, 999}) {
      assertThat(ClassicStrategy.aim(battle, piece, stale)).isEqualTo(Maps.piece(battle, "c1"));
    }
    assertThat(ClassicStrategy.steps(battle, piece, 1))
        .containsExactly(Direction.NORTH, Direction.EAST);
  }

  @Test
  void smartTakesAKillAndShunsAPair() {
    assertThat(SmartStrategy.steps(Maps.battle("12.1"), 2, 1)).containsExactly(Direction.WEST);
    assertThat(SmartStrategy.steps(Maps.battle("2.2", "...", ".1.", ".......1"), 2, 0))
        .doesNotContain(Direction.NORTH);
  }

  @Test
  void theIntervalIsWilsons() {
    TournamentTally.Interval interval = play("2 1", 10).interval(1);
    assertThat(interval.low()).isCloseTo(0.7225, within(0.0001));
    assertThat(interval.high()).isCloseTo(1, within(1e-9));
  }

  @Test
  void aLineupIsReadAsPeopleTypeIt() {
    assertThat(Lineup.parse(" SMART : 3, classic:2;  1 ", Strategy.CLASSIC))
        .isEqualTo(Lineup.parse("3 classic:2 classic:1", Strategy.SMART));
  }
}

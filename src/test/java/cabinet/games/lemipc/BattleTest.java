package cabinet.games.lemipc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cabinet.api.Cell;
import cabinet.api.Dice;
import cabinet.api.Direction;
import java.nio.IntBuffer;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BattleTest {
  private static void assertMove(String before, String cell, Direction way, String after) {
    Battle battle = Maps.battle(before.split("/", -1));
    battle.move(Maps.piece(battle, cell), way);
    assertThat(battle.rows()).isEqualTo(Maps.battle(after.split("/", -1)).rows());
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          a pincer kills                  | 12.1          | d1 | WEST  | 1.1
          diagonals count                 | 1../.2./...1  | d3 | WEST  | 1../.../..1
          the two need not be opposite    | 12/../1.      | a3 | NORTH | 1./1.
          two teams do not add up         | 12.3          | d1 | WEST  | 123
          walls do not count              | 2.1           | c1 | WEST  | 21
          a step beside a pair is fatal   | 2.2/.../.1.   | b3 | NORTH | 2.2
          victims fall before the mover   | 12.2/..../..1 | c3 | NORTH | 1..2/..1
          a killer can still be killed    | 12.3/...3/..1 | c3 | NORTH | 1..3/...3
          one move can kill two           | 12.21/...../..1 | c3 | NORTH | 1...1/..1
          """)
  void kills(String rule, String before, String cell, Direction way, String after) {
    assertMove(before, cell, way, after);
  }

  @Test
  void aStepNeedsAnEmptyCell() {
    Battle battle = Maps.battle("12", "..", "..1");
    assertThat(battle.steps(0)).containsExactly(Direction.SOUTH);
    assertThatThrownBy(() -> battle.move(0, Direction.EAST)).hasMessageContaining("cannot step");
  }

  @Test
  void theLotteryIsEvenAmongThoseWhoCanMove() {
    Battle battle = Maps.battle("11..2", "1...3");
    battle.withdraw(4);
    Dice dice = new Dice(1);
    int[] turns = new int[5];
    for (int i = 0; i < 300_000; i++) {
      turns[battle.lottery(dice, _ -> true)]++;
    }
    assertThat(List.of(turns[0], turns[4])).containsOnly(0);
    assertThat(List.of(turns[1], turns[2], turns[3])).allMatch(n -> Math.abs(n - 100_000) < 1000);
  }

  @Test
  void theLastTeamStandingWins() {
    Battle battle = Maps.battle("12.1");
    assertThat(battle.isOver()).isFalse();
    battle.move(2, Direction.WEST);
    assertThat(battle.isOver()).isTrue();
    assertThat(battle.verdict()).isEqualTo("Team 1 wins after 1 move.");
  }

  @Test
  void singlePiecesDraw() {
    Battle battle = Maps.battle("1.1.2.3");
    battle.withdraw(0);
    assertThat(battle.isOver()).isTrue();
    assertThat(battle.verdict()).contains("draw", "no team can kill");
  }

  @Test
  void aLongPeaceIsADraw() {
    Battle battle = Maps.battle("1.1...2");
    while (!battle.isOver()) {
      battle.move(0, battle.moves() % 2 == 0 ? Direction.SOUTH : Direction.NORTH);
    }
    assertThat(battle.verdict()).isEqualTo("A draw after 400 moves: no kill in the last 400.");
  }

  @ParameterizedTest
  @CsvSource({"3, 8", "10, 8", "11, 9", "32, 14", "64, 20"})
  void theBoardGrowsAndNoTwoPiecesStartSideBySide(int pieces, int side) {
    for (int seed = 0; seed < 20; seed++) {
      Battle battle =
          Battle.deploy(IntStream.range(0, pieces).map(i -> i % 7 + 1).toArray(), new Dice(seed));
      assertThat(battle.side()).isEqualTo(side);
      for (int piece = 0; piece < pieces; piece++) {
        Cell cell = battle.cell(piece);
        assertThat(IntStream.range(0, piece))
            .allMatch(other -> Battle.gap(cell, battle.cell(other)) > 0);
      }
    }
  }

  @Test
  void nobodySurvivesInAPincerAndPackingLosesNothing() {
    Dice dice = new Dice(5);
    for (int game = 0; game < 20; game++) {
      Battle battle = Battle.deploy(Lineup.parse("5 4 3 2", Strategy.CLASSIC).pieces(), dice);
      while (!battle.isOver()) {
        int piece = battle.lottery(dice, _ -> true);
        Strategy.CLASSIC.play(battle, piece, battle.target(battle.team(piece)), dice);
        assertThat(IntStream.range(0, battle.pieces()).filter(battle::stands))
            .noneMatch(p -> isPinned(battle, p));
      }
      IntBuffer numbers = IntBuffer.allocate(100);
      battle.pack(numbers);
      assertThat(Battle.unpack(numbers.flip())).usingRecursiveComparison().isEqualTo(battle);
    }
  }

  private static boolean isPinned(Battle battle, int piece) {
    int[] around =
        IntStream.range(0, battle.pieces())
            .filter(other -> battle.isEnemy(other, battle.team(piece)))
            .filter(other -> Battle.gap(battle.cell(piece), battle.cell(other)) == 0)
            .map(battle::team)
            .toArray();
    return IntStream.of(around).distinct().count() < around.length;
  }
}

package cabinet.games.wombat;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.Cell;
import cabinet.api.Direction;
import cabinet.api.Distances;
import cabinet.api.Key;
import cabinet.api.Outcome;
import cabinet.api.Status;
import cabinet.games.wombat.WombatState.Fate;
import cabinet.testing.Play;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WombatStateTest {
  @Test
  void theClockDropsEverySixtyTicksAndLosesAtZero() {
    var play = DrawnMazes.on("W#D#E");
    assertThat(play.tick(59).state().clock()).isEqualTo(60);
    assertThat(play.tick(1).state().clock()).isEqualTo(59);
    assertThat(play.tick(5000).ticks()).isEqualTo(3600);
    assertThat(play.status()).isEqualTo(Status.lost(0, "Time ran out in the forest."));
    assertThat(play.screen()).contains("GAME OVER", "Time ran out");
  }

  @Test
  void oneClockServesThreeMazesAndWhatIsLeftIsScored() {
    var play = DrawnMazes.on("WE#D").tick(600);
    for (int exits = 1; exits <= 3; exits++) {
      assertThat(play.press(Key.RIGHT).tick(4).state().exits).isEqualTo(exits);
    }
    assertThat(play.status())
        .isEqualTo(Status.won(1500 + 3600 - 612, "Home, with 50 left on the clock!"));
    assertThat(play.screen()).contains("VICTORY!");
  }

  @Test
  void captureAndTimeBothBeatTheExitOnTheSameTick() {
    assertThat(lastStep(_ -> {})).isEqualTo(Fate.HOME);
    assertThat(lastStep(state -> state.dingo = new Dingo(new Cell(0, 1)))).isEqualTo(Fate.CAUGHT);
    assertThat(lastStep(state -> state.ticksLeft = 1)).isEqualTo(Fate.LATE);
    assertThat(lastStep(state -> state.ticksLeft = 2)).isEqualTo(Fate.HOME);
  }

  @ParameterizedTest
  @ValueSource(strings = {"maze=classic", "maze=random"})
  void theAutopilotWinsNineTimesInTenAndStandingStillNever(String option) {
    assertThat(
            LongStream.range(0, 30)
                .filter(seed ->
                    Play.of(new WombatMaze(), seed, option).fly(4000, _ -> false).state().fate
                        == Fate.HOME))
        .hasSizeGreaterThanOrEqualTo(27);
    for (long seed = 0; seed < 10; seed++) {
      assertThat(Play.of(new WombatMaze(), seed, option).tick(4000).status().outcome())
          .isEqualTo(Outcome.LOST);
    }
  }

  @ParameterizedTest
  @CsvSource({"maze=classic, 1", "maze=random, 40"})
  void everyMazeIsWalledWholeAndRockierThanTheLast(String option, int seeds) {
    Set<Maze> seen = new HashSet<>();
    for (long seed = 0; seed < seeds; seed++) {
      List<Maze> mazes = Play.of(new WombatMaze(), seed, option).state().mazes;
      assertThat(mazes.stream().map(maze -> maze.all(Maze.ROCK).size()).toList())
          .isSorted()
          .doesNotHaveDuplicates();
      for (Maze maze : mazes) {
        Distances toExit = maze.distancesTo(maze.find(Maze.EXIT));
        assertThat(maze.rows()).hasSize(15).allMatch(row -> row.length() == 25);
        assertThat(
                Maze.SIZE
                    .cells()
                    .filter(tile ->
                        !Direction.ALL.stream().map(tile::step).allMatch(Maze.SIZE::contains)))
            .allMatch(maze::isWall);
        assertThat(toExit.reached()).isEqualTo(Maze.SIZE.area() - maze.all(Maze.WALL).size());
        assertThat(toExit.from(maze.find(Maze.WOMBAT))).isBetween(MazeGenerator.SHORTEST_WAY, 80);
        assertThat(maze.find(Maze.DINGO).distanceTo(maze.find(Maze.WOMBAT)))
            .isGreaterThan(maze.land().sight());
        assertThat(seen.add(maze)).isTrue();
      }
    }
  }

  /** How the game stands after the tick that enters the third exit. */
  private static Fate lastStep(Consumer<WombatState> change) {
    var play = DrawnMazes.on("WE#D").press(Key.RIGHT).tick(3);
    play.state().exits = 2;
    change.accept(play.state());
    return play.tick(1).state().fate;
  }
}

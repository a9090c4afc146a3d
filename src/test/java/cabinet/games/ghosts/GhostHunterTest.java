package cabinet.games.ghosts;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.Cell;
import cabinet.api.Dice;
import cabinet.api.Difficulty;
import cabinet.api.Direction;
import cabinet.api.Event;
import cabinet.api.Outcome;
import cabinet.api.Size;
import cabinet.render.Frame;
import cabinet.render.Look;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GhostHunterTest {
  /** A loop above and a loop below a corridor, which is a tunnel. */
  private static final String LOOPS =
      """
      ###############
      #1 . . . . . 2#
      # ##### ##### #
       . . O P . . .\s
      # ##### ##### #
      #3 . . . . . 4#
      ###############\
      """;

  private final List<Event> events = new ArrayList<>();
  private final GhostHunterState state =
      new GhostHunterState(new Dice(1), Difficulty.NORMAL, new Maze(LOOPS));

  private void tick(int count, Direction... turns) {
    for (int i = 0; i < count; i++) {
      state.tick(i == 0 ? List.of(turns) : List.of(), events::add);
    }
  }

  private Ghost onlyGhost(int row, int column, Direction heading) {
    Ghost ghost = new Ghost(Mind.CHASER, new Cell(row, column));
    ghost.walker.heading = heading;
    state.ghosts.clear();
    state.ghosts.add(ghost);
    return ghost;
  }

  private static Direction choice(
      Mind mind, Cell ghost, Direction heading, Cell prey, Direction preyHeading, long seed) {
    return mind.choose(
        new Walker(ghost, heading), new Walker(prey, preyHeading), new Maze(LOOPS), new Dice(seed));
  }

  @Test
  void aTurnWaitsForItsGapAndTheTunnelWrapsRound() {
    state.ghosts.clear();
    tick(1, Direction.EAST);
    tick(12, Direction.NORTH);
    assertThat(state.player.dot).isEqualTo(new Cell(5, 26));
    assertThat(state.score).isEqualTo(3);
    tick(1, Direction.SOUTH);
    tick(4, Direction.EAST);
    assertThat(state.player.dot).isEqualTo(new Cell(6, 2));
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 2, 3})
  void aGhostCannotBePassedHeadOn(int headStart) {
    onlyGhost(3, 13, Direction.WEST).walker.dot = new Cell(6, 25 - headStart);
    tick(10, Direction.EAST);
    assertThat(state.lives).isEqualTo(2);
  }

  @Test
  void afterAPowerDotGhostsFleeLookDifferentAndPayDouble() {
    tick(4, Direction.WEST);
    assertThat(state.ghosts).allMatch(ghost -> ghost.mood == Ghost.Mood.FRIGHTENED);
    assertThat(
            Mind.flee(
                new Walker(new Cell(1, 7), Direction.NORTH),
                new Walker(new Cell(1, 3), Direction.EAST),
                state.maze))
        .isEqualTo(Direction.EAST);
    Frame frame = new Frame(Size.STANDARD, Look.PLAIN);
    new GhostHunterView().draw(state, frame.canvas());
    assertThat(frame.toString()).contains("~a~", "■■■■■■").doesNotContain("/A\\");
    state.ghosts.forEach(ghost -> ghost.walker.dot = state.player.dot);
    tick(1);
    assertThat(state.score).isEqualTo(10 + 100 + 200 + 400 + 800);
  }

  @Test
  void aFallenGhostWakesWhereItLiesAndIsHarmlessForASecond() {
    Ghost ghost = onlyGhost(1, 7, Direction.NORTH);
    ghost.mood = Ghost.Mood.FALLEN;
    state.powerTicks = 10;
    tick(28, Direction.NORTH);
    assertThat(ghost.walker.dot).isEqualTo(state.player.dot);
    assertThat(state.lives).isEqualTo(3);
    tick(2);
    assertThat(state.lives).isEqualTo(2);
  }

  @Test
  void theChaserGoesForThePlayerAndTheAmbusherForWhereThePlayerWillBe() {
    Cell junction = new Cell(1, 7);
    Cell prey = new Cell(1, 5);
    assertThat(choice(Mind.CHASER, junction, Direction.NORTH, prey, Direction.EAST, 0))
        .isEqualTo(Direction.WEST);
    assertThat(choice(Mind.AMBUSHER, junction, Direction.NORTH, prey, Direction.EAST, 0))
        .isEqualTo(Direction.EAST);
  }

  @Test
  void atATJunctionTheSidlerTurnsToThePlayersSide() {
    assertThat(
            choice(
                Mind.SIDLER, new Cell(1, 7), Direction.NORTH, new Cell(5, 13), Direction.EAST, 0))
        .isEqualTo(Direction.EAST);
    assertThat(
            choice(Mind.SIDLER, new Cell(1, 7), Direction.NORTH, new Cell(5, 1), Direction.EAST, 0))
        .isEqualTo(Direction.WEST);
  }

  @Test
  void theDrifterWandersUntilThePlayerIsNear() {
    Function<Cell, Set<Direction>> choices =
        prey ->
            LongStream.range(0, 20)
                .mapToObj(seed ->
                    choice(
                        Mind.DRIFTER, new Cell(1, 7), Direction.NORTH, prey, Direction.EAST, seed))
                .collect(Collectors.toSet());
    assertThat(choices.apply(new Cell(5, 13))).hasSize(2);
    assertThat(choices.apply(new Cell(1, 11))).containsExactly(Direction.EAST);
  }

  @Test
  void theLastDotBringsAFasterMazeAndTheLastMazeAWin() {
    int speed = state.ghostSpeed();
    state.dotsLeft = 1;
    tick(4, Direction.EAST);
    assertThat(state.level).isEqualTo(2);
    assertThat(state.ghostSpeed()).isGreaterThan(speed);
    state.level = GhostHunterState.LEVELS;
    state.dotsLeft = 1;
    tick(40, Direction.EAST);
    assertThat(new GhostHunter().status(state).outcome()).isEqualTo(Outcome.WON);
  }

  @Test
  void aDeathKeepsTheScoreAndTheDotsWhateverIsPressed() {
    onlyGhost(3, 13, Direction.WEST);
    tick(10, Direction.EAST);
    long score = state.score;
    int dots = state.dotsLeft;
    IntStream.range(0, 25).forEach(_ -> tick(1, Direction.SOUTH));
    assertThat(List.of(state.score, state.dotsLeft, state.player.dot))
        .containsExactly(score, dots, new Cell(6, 14));
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3})
  void eachMazeFitsHasNoDeadEndAndIsAllOnePiece(int level) {
    Maze maze = Maze.ofLevel(level);
    assertThat(maze.size()).isEqualTo(new Size(21, 39));
    assertThat(
            maze.size()
                .cells()
                .filter(tile -> tile.row() % 2 == 1 && tile.column() % 2 == 1 && maze.isOpen(tile)))
        .allSatisfy(crossing -> {
          assertThat(maze.distance(crossing, maze.find('P'))).isLessThan(40);
          assertThat(Direction.ALL.stream().filter(way -> maze.isOpen(crossing.step(way))))
              .hasSizeGreaterThan(1);
        });
  }
}

package cabinet.games.snake;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.Cell;
import cabinet.api.Direction;
import cabinet.api.Distances;
import cabinet.api.Key;
import cabinet.api.Outcome;
import cabinet.api.Sound;
import cabinet.api.Status;
import cabinet.kit.Tiles;
import cabinet.testing.Play;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class SnakeTest {
  private final Play<SnakeState, Direction> play = Play.of(new Snake(), 1);
  private final SnakeState state = play.state();

  SnakeTest() {
    state.apple = new Cell(0, 0);
  }

  private void slither(int cells) {
    for (int i = 0; i < cells; i++) {
      Cell from = state.head();
      play.until(_ -> !state.head().equals(from) || state.fate != SnakeState.Fate.ALIVE);
    }
  }

  private void eat() {
    state.apple = state.head().step(state.steering.heading());
    slither(1);
    state.apple = new Cell(0, 0);
  }

  @Test
  void itWaitsASecondAndThenGoesByItselfUntilTheWall() {
    assertThat(play.tick(39).screen()).contains("READY", "oooooo:>");
    assertThat(state.head()).isEqualTo(new Cell(10, 9));
    assertThat(play.tick(1000).status()).isEqualTo(Status.lost(0, "You ran into a wall."));
    assertThat(state.head()).isEqualTo(new Cell(10, 37));
  }

  @Test
  void twoQuickTurnsAreTakenOneToACell() {
    play.press(Key.UP, Key.LEFT, Key.DOWN);
    slither(3);
    assertThat(state.body)
        .startsWith(new Cell(9, 7), new Cell(9, 8), new Cell(9, 9), new Cell(10, 9));
  }

  @Test
  void aReversalIsIgnored() {
    play.type("a");
    slither(1);
    assertThat(state.head()).isEqualTo(new Cell(10, 10));
  }

  @Test
  void aTurnShowsBeforeTheSnakeHasMoved() {
    assertThat(play.type("W").tick(1).screen()).contains("oooooo''");
  }

  @Test
  void anAppleScoresOneAndAddsThreeToTheTail() {
    eat();
    slither(5);
    assertThat(state.body).hasSize(7);
    assertThat(play.status().score()).isEqualTo(1);
    assertThat(play.events()).containsExactly(Sound.PICK_UP);
  }

  @Test
  void theCellThatTheTailIsLeavingIsSafe() {
    for (char turn : "wasdwasd".toCharArray()) {
      play.press(new Key(turn));
      slither(1);
    }
    assertThat(play.status().isOver()).isFalse();
  }

  @Test
  void aTailThatIsStillGrowingBites() {
    eat();
    for (char turn : "was".toCharArray()) {
      play.press(new Key(turn));
      slither(1);
    }
    assertThat(play.status()).isEqualTo(Status.lost(1, "You bit your own tail."));
  }

  @ParameterizedTest
  @CsvSource({"0,7", "15,10", "30,14", "60,14"})
  void speedClimbsFromSevenToFourteenCellsASecond(int eaten, int cells) {
    state.eaten = eaten;
    play.type("d").tick(40);
    assertThat(state.head().column() - 9).isEqualTo(cells);
  }

  @ParameterizedTest
  @CsvSource({"false,WON", "true,PLAYING"})
  void thirtyApplesWinUnlessTheGameIsEndless(boolean endless, Outcome outcome) {
    Play<SnakeState, Direction> game =
        Play.of(new Snake(), 3, "endless=" + endless).fly(20_000, state -> state.eaten == 30);
    assertThat(game.status().score()).isEqualTo(30);
    assertThat(game.status().outcome()).isEqualTo(outcome);
  }

  @ParameterizedTest
  @EnumSource
  void everyFreeCellOfAnArenaCanBeReachedAndLeftAgain(SnakeArena arena) {
    List<Cell> floor = Tiles.SIZE.cells().filter(cell -> !arena.isWall(cell)).toList();
    assertThat(floor).containsAll(state.body);
    assertThat(
            new Distances(Tiles.SIZE, List.of(state.head()), cell -> !arena.isWall(cell)).reached())
        .isEqualTo(floor.size());
    assertThat(floor)
        .allMatch(cell ->
            Direction.ALL.stream().filter(way -> !arena.isWall(cell.step(way))).count() >= 2);
  }

  @Test
  void applesFallOnFreeCellsThatDifferFromGameToGame() {
    List<SnakeState> states =
        LongStream.range(0, 200)
            .mapToObj(seed -> Play.of(new Snake(), seed, "arena=rooms").state())
            .toList();
    assertThat(states)
        .noneMatch(each -> each.arena.isWall(each.apple) || each.body.contains(each.apple));
    assertThat(states.stream().map(each -> each.apple).distinct()).hasSizeGreaterThan(150);
  }
}

package cabinet.games.escape;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.offset;

import cabinet.api.Cell;
import cabinet.api.Dice;
import cabinet.api.Direction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The enemies' odds, counted over many seeded rolls. */
class OddsTest {
  private static final int ROLLS = 100_000;

  private final Dice dice = new Dice(7);

  private static void assertShares(Supplier<Direction> roll, double... northEastSouthWest) {
    int[] counts = new int[4];
    for (int i = 0; i < ROLLS; i++) {
      counts[Direction.ALL.indexOf(roll.get())]++;
    }
    assertThat(IntStream.of(counts).mapToDouble(count -> (double) count / ROLLS).toArray())
        .containsExactly(northEastSouthWest, offset(0.005));
  }

  @Test
  void aShipTurnsOneRoundInTenEitherWay() {
    assertShares(
        () -> {
          Mover ship = new Mover(new Cell(5, 5), Direction.NORTH);
          ship.drift(dice);
          return ship.heading;
        },
        0.9,
        0.05,
        0,
        0.05);
  }

  @ParameterizedTest
  @CsvSource({
    "0,0,SOUTH,.25,0,.5,.25",
    "9,9,NORTH,.5,.25,.25,0",
    "5,5,WEST,0,.25,.25,.5",
    "5,0,NORTH,.5,0,.25,.25"
  })
  void aHunterAimsOneRoundInTwoAlongEitherAxisWithTiesSouthAndEast(
      int row,
      int column,
      Direction heading,
      double north,
      double east,
      double south,
      double west) {
    assertShares(
        () -> {
          Mover hunter = new Mover(new Cell(5, 5), heading);
          hunter.hunt(new Cell(row, column), dice);
          return hunter.heading;
        },
        north,
        east,
        south,
        west);
  }

  @Test
  void enemiesStartInAnyDirection() {
    Board board = BoardReader.read(NumberedLines.of("board", "1 x 4 1\nY XZ"), _ -> {});
    assertShares(
        () -> new Chase(board, Campaign.Level.SINGLE, dice).hunters.getFirst().heading,
        0.25,
        0.25,
        0.25,
        0.25);
  }

  @Test
  void huntersAimAtWhereThePlayerWasBeforeTheStep() {
    assertShares(
        () -> {
          Chase chase = new Chase(OPEN, new Campaign.Level("", 0, 1, 0), dice);
          chase.hunters.getFirst().heading = Direction.SOUTH;
          chase.queue(new EscapeCommand.Steer(Direction.WEST));
          chase.round(OPEN, dice, false);
          return chase.hunters.getFirst().heading;
        },
        0.25,
        0.25,
        0.5,
        0);
  }

  private static final Board OPEN =
      BoardReader.read(NumberedLines.of("board", "5 x 5 1\n  Y X\n\n\n  Z\n#"), _ -> {});
}

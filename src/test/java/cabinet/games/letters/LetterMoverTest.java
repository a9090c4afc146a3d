package cabinet.games.letters;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.Cell;
import cabinet.api.Direction;
import cabinet.api.Key;
import cabinet.api.Status;
import cabinet.render.Look;
import cabinet.testing.Play;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LetterMoverTest {
  private final Play<LetterMoverState, LetterMoverCommand> play =
      Play.of(new LetterMover(), 1).tick(20);
  private final Delivery delivery = (Delivery) play.state();
  private final Flight ship = delivery.ship;

  LetterMoverTest() {
    delivery.word = "wasd";
    delivery.dock = new Cell(ship.row(), 60);
    delivery.rocks.clear();
  }

  @Test
  void aThrustKeepsGoingLooksAlikeBothWaysAndIsUndoneByItsOpposite() {
    play.press(Key.RIGHT, Key.DOWN).tick(32);
    assertThat(new Cell(ship.row(), ship.column())).isEqualTo(new Cell(11 + 4, 40 + 8));
    play.press(Key.LEFT, Key.UP).tick(100);
    assertThat(new Cell(ship.row(), ship.column())).isEqualTo(new Cell(15, 48));
  }

  @Test
  void speedHasALimitAndAWordWrapsRoundTheEdge() {
    play.type("was").press(Stream.generate(() -> Key.RIGHT).limit(9).toArray(Key[]::new)).tick(39);
    assertThat(play.picture(Look.PLAIN).lines().get(12)).startsWith("as_").endsWith("====w");
  }

  @ParameterizedTest
  @CsvSource({"WASD,80", "wx<asd,40"})
  void aDeliveryPaysTenALetterDoubledWithNoTypoAndAddsEightSeconds(String keys, int points) {
    play.type(keys.replace('<', '\177')).press(Key.RIGHT).until(_ -> delivery.delivered == 1);
    assertThat(delivery.score).isEqualTo(points);
    assertThat(delivery.millisLeft).isEqualTo(60_000 - 50 * (play.ticks() - 20) + 8000);
  }

  @Test
  void aWordThatIsTooFastOrUnfinishedDoesNotDock() {
    play.type("was").press(Key.RIGHT).tick(200).type("d").press(Key.RIGHT).tick(400);
    assertThat(delivery.delivered).isZero();
  }

  @ParameterizedTest
  @ValueSource(ints = {50, 51, 52, 53})
  void aRockKnocksOffTheLastLetterAtAnySpeed(int column) {
    Flight rock = new Flight(ship.row(), column);
    rock.thrust(Direction.WEST);
    delivery.rocks.add(rock);
    play.type("wa").press(Key.RIGHT, Key.RIGHT, Key.RIGHT, Key.RIGHT).tick(14);
    assertThat(delivery.typed).isEqualTo("w");
  }

  @Test
  void theClockEndsTheGameAfterSixtySeconds() {
    assertThat(play.tick(5000).status()).isEqualTo(Status.lost(0, "Time is up, after 0 words."));
    assertThat(play.ticks()).isEqualTo(20 + 1200);
  }

  @Test
  void wordsRunFromThreeLettersToTen() {
    IntStream.rangeClosed(3, 10)
        .forEach(length ->
            assertThat(WordList.ofLength(length))
                .hasSizeGreaterThan(10)
                .allMatch(word -> word.matches("[a-z]{" + length + "}")));
  }

  @Test
  void freeFlightTakesAnyTextErasesAndWritesOverItselfAtEighty() {
    Play<LetterMoverState, LetterMoverCommand> free = Play.of(new LetterMover(), 1, "mode=free");
    assertThat(free.type("h qx").press(Key.BACKSPACE).tick(1).screen()).contains("Ah q\n");
    assertThat(((FreeFlight) free.type("-".repeat(76) + "XY").tick(1).state()).text)
        .hasSize(80)
        .startsWith("XY q-");
    assertThat(free.press(Key.ENTER).tick(1).status())
        .isEqualTo(Status.won(80, "A smooth flight.").forFun());
  }
}

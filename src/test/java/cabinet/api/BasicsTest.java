package cabinet.api;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BasicsTest {
  /** Saves depend on the sequence, so it is pinned to an independent SplitMix64. */
  @Test
  void diceRollSplitMix64() {
    Dice dice = new Dice(2027);
    SplittableRandom reference = new SplittableRandom(2027);
    for (int i = 0; i < 100; i++) {
      assertThat(dice.nextLong()).isEqualTo(reference.nextLong());
    }
  }

  @Test
  void aDieShowsTheHighHalfOfTheRollTimesItsSides() {
    Dice dice = new Dice(2027);
    SplittableRandom reference = new SplittableRandom(2027);
    for (int i = 0; i < 10_000; i++) {
      int sides = Integer.MAX_VALUE >> (i % 31);
      assertThat((long) dice.below(sides))
          .isEqualTo(Math.unsignedMultiplyHigh(reference.nextLong(), sides));
    }
  }

  @Test
  void linesAreThoseOfJava() {
    for (String text :
        new String[] {"", "a", "\n", "a\n", "a\r\n\r\nb", "\ra\n\rb\r", "a\f\u2028b\n\n"}) {
      assertThat(Text.lines(text)).containsExactlyElementsOf(text.lines().toList());
    }
  }

  @Test
  void everyFaceOfADieComesUpAsOften() {
    Dice dice = new Dice(1);
    int[] counts = new int[6];
    for (int i = 0; i < 60_000; i++) {
      counts[dice.between(1, 6) - 1]++;
    }
    assertThat(IntStream.of(counts)).allSatisfy(count -> assertThat(count).isBetween(9700, 10_300));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {"0|0", "999|999", "1000|1,000", "-100|-100", "-1234567|-1,234,567"})
  void numbersAreGrouped(long value, String text) {
    assertThat(Text.number(value)).isEqualTo(text);
  }

  @ParameterizedTest
  @CsvSource({"999,0:00", "61000,1:01", "3599000,59:59", "3723000,1:02:03"})
  void timesReadAsAClock(long millis, String text) {
    assertThat(Text.clock(millis)).isEqualTo(text);
  }

  @Test
  void aRefusalCannotCommandATerminal() {
    assertThat(new Refusal("a\033[2J\u009b\u202eb\n").getMessage()).isEqualTo("a?[2J??b?");
  }

  @Test
  void coloursAreThoseOfXterm() {
    assertThat(new Colour(203).rgb()).isEqualTo(0xff5f5f);
    assertThat(Colour.near(0x090909)).isEqualTo(Colour.BLACK);
  }

  @Test
  void capsLockAndArrowsSteerAlike() {
    assertThat(Stream.of(new Key('a'), new Key('A'), Key.LEFT).map(Key::direction))
        .containsOnly(Optional.of(Direction.WEST));
  }
}

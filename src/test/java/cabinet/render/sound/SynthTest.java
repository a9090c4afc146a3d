package cabinet.render.sound;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.Sound;
import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SynthTest {
  @ParameterizedTest
  @EnumSource(Sound.class)
  void eachSoundIsShortAudibleAndFreeOfClicks(Sound sound) {
    short[] samples = Synth.samples(sound);
    assertThat(samples.length).isBetween(Synth.RATE / 20, Synth.RATE * 5 / 4);
    assertThat(IntStream.range(0, samples.length).map(i -> samples[i]).max().orElseThrow())
        .isBetween(2000, 8000);
    assertThat(samples[0]).isZero();
    assertThat(Math.abs(samples[samples.length - 1])).isLessThan(50);
  }

  @Test
  void noTwoSoundsAreAlike() {
    assertThat(Stream.of(Sound.values()).map(sound -> Arrays.toString(Synth.samples(sound))))
        .doesNotHaveDuplicates();
  }
}

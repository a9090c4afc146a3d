package cabinet.render.sound;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.Sound;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.junit.jupiter.api.Test;

class MixerTest {
  private final Mixer mixer = new Mixer();

  @Test
  void soundsAddUpAndThenFallSilent() {
    mixer.start(Sound.BLIP);
    mixer.start(Sound.HIT);
    assertThat(sample(mixer.next(200), 100))
        .isEqualTo(Synth.samples(Sound.BLIP)[100] + Synth.samples(Sound.HIT)[100]);
    assertThat(mixer.isSilent()).isFalse();
    mixer.next(Synth.RATE);
    assertThat(mixer.isSilent()).isTrue();
    assertThat(mixer.next(2)).containsOnly(0);
  }

  @Test
  void aRepeatedSoundStartsAgainAndIsNoLouder() {
    mixer.start(Sound.SHOOT);
    mixer.next(50);
    mixer.start(Sound.SHOOT);
    assertThat(sample(mixer.next(200), 100)).isEqualTo(Synth.samples(Sound.SHOOT)[100]);
  }

  private static int sample(byte[] bytes, int index) {
    return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asShortBuffer().get(index);
  }
}

package cabinet.render.sound;

import cabinet.api.Sound;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ShortBuffer;
import java.util.EnumMap;
import java.util.Map;

/** Adds up the sounds that are playing into one stream of samples. */
public final class Mixer {
  private final Map<Sound, ShortBuffer> voices = new EnumMap<>(Sound.class);

  /** Starts a sound. One that is already playing starts again, so a volley never builds up. */
  public void start(Sound sound) {
    voices.computeIfAbsent(sound, wanted -> ShortBuffer.wrap(Synth.samples(wanted))).rewind();
  }

  public boolean isSilent() {
    return voices.values().stream().noneMatch(ShortBuffer::hasRemaining);
  }

  /** The next so many samples, as signed 16-bit PCM with the low byte first. */
  public byte[] next(int samples) {
    ByteBuffer mixed = ByteBuffer.allocate(samples * Short.BYTES).order(ByteOrder.LITTLE_ENDIAN);
    while (mixed.hasRemaining()) {
      int sum = 0;
      for (ShortBuffer voice : voices.values()) {
        sum += voice.hasRemaining() ? voice.get() : 0;
      }
      mixed.putShort((short) Math.clamp(sum, Short.MIN_VALUE, Short.MAX_VALUE));
    }
    return mixed.array();
  }
}

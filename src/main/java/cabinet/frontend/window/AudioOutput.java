package cabinet.frontend.window;

import cabinet.api.Sound;
import cabinet.render.sound.Mixer;
import cabinet.render.sound.Synth;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Consumer;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.LineUnavailableException;
import javax.sound.sampled.SourceDataLine;

/** Plays sounds on a thread of its own, which sleeps between them. With no device it is silent. */
final class AudioOutput implements Consumer<Sound> {
  private static final AudioFormat FORMAT =
      new AudioFormat(Synth.RATE, Short.SIZE, 1, /* signed= */ true, /* bigEndian= */ false);

  /** A hundredth of a second. The device holds six, which is how late a sound can be. */
  private static final int HELPING = Synth.RATE / 100;

  private static final int HELPINGS_HELD = 6;
  private static final int MOST_WAITING = 32;

  private final BlockingQueue<Sound> waiting = new LinkedBlockingQueue<>(MOST_WAITING);

  void switchOn() {
    Thread.ofPlatform().name("loudspeaker").daemon().start(this::play);
  }

  /** A sound that the device is too slow for, or is not there for, is dropped. */
  @Override
  public void accept(Sound sound) {
    waiting.offer(sound);
  }

  private void play() {
    try (SourceDataLine device = AudioSystem.getSourceDataLine(FORMAT)) {
      device.open(FORMAT, HELPINGS_HELD * HELPING * Short.BYTES);
      device.start();
      Mixer mixer = new Mixer();
      // Silence follows the last sound, since a device that runs dry may repeat what it holds.
      for (int quiet = HELPINGS_HELD; ; quiet = mixer.isSilent() ? quiet + 1 : 0) {
        Sound sound = quiet > HELPINGS_HELD ? waiting.take() : waiting.poll();
        for (; sound != null; sound = waiting.poll()) {
          mixer.start(sound);
        }
        byte[] samples = mixer.next(HELPING);
        device.write(samples, 0, samples.length);
      }
    } catch (LineUnavailableException | IllegalArgumentException | LinkageError noDevice) {
      // Games are whole without their sounds.
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}

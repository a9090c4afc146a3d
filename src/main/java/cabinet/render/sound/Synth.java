package cabinet.render.sound;

import cabinet.api.Dice;
import cabinet.api.Sound;
import java.nio.ShortBuffer;
import java.util.ArrayList;
import java.util.List;

/** The arcade's sounds, made from square waves and noise. Every screen plays these same samples. */
public final class Synth {
  /** Samples a second, on one channel. */
  public static final int RATE = 22_050;

  /** Low enough for several sounds to add up without clipping. */
  private static final int PEAK = 4500;

  private static final int ATTACK_SAMPLES = 40;

  private enum Wave {
    SQUARE,
    TRIANGLE,
    NOISE
  }

  /** One tone, which slides between two pitches in hertz and dies away. */
  private record Note(Wave wave, int from, int to, int millis) {
    int samples() {
      return RATE * millis / 1000;
    }
  }

  private Synth() {}

  /** The sound as signed 16-bit PCM. */
  public static short[] samples(Sound sound) {
    List<Note> notes = notesOf(sound);
    ShortBuffer samples = ShortBuffer.allocate(notes.stream().mapToInt(Note::samples).sum());
    notes.forEach(note -> render(note, samples));
    return samples.array();
  }

  private static List<Note> notesOf(Sound sound) {
    return switch (sound) {
      case BLIP -> tune(45, 880);
      case BUMP -> List.of(new Note(Wave.TRIANGLE, 170, 70, 90));
      case SHOOT -> List.of(new Note(Wave.SQUARE, 1500, 300, 110));
      case HIT -> List.of(new Note(Wave.NOISE, 5000, 900, 130));
      case EXPLOSION -> List.of(new Note(Wave.NOISE, 2400, 150, 450));
      case PICK_UP -> tune(60, 988, 1319);
      case POWER_UP -> tune(50, 392, 523, 659, 784, 1047, 1319);
      case ALERT -> tune(75, 1175, 831, 1175, 831);
      case RIGHT -> tune(90, 659, 784, 1047);
      case WRONG ->
          List.of(new Note(Wave.TRIANGLE, 262, 247, 140), new Note(Wave.TRIANGLE, 196, 185, 240));
      case DEATH ->
          List.of(new Note(Wave.SQUARE, 620, 70, 480), new Note(Wave.NOISE, 900, 120, 240));
      case LEVEL_UP -> tune(85, 523, 659, 784, 659, 1047);
      case VICTORY -> tune(115, 523, 659, 784, 1047, 880, 1047, 1319, 1568);
    };
  }

  /** Even notes, of which the last rings on. */
  private static List<Note> tune(int millis, int... pitches) {
    List<Note> notes = new ArrayList<>();
    for (int i = 0; i < pitches.length; i++) {
      notes.add(
          new Note(
              Wave.SQUARE, pitches[i], pitches[i], i == pitches.length - 1 ? 2 * millis : millis));
    }
    return notes;
  }

  private static void render(Note note, ShortBuffer samples) {
    double cycles = 0;
    for (int i = 0; i < note.samples(); i++) {
      double progress = (double) i / note.samples();
      cycles += (note.from + (note.to - note.from) * progress) / RATE;
      double phase = cycles % 1;
      double level =
          switch (note.wave) {
            case SQUARE -> phase < 0.5 ? 0.6 : -0.6;
            case TRIANGLE -> 4 * Math.abs(phase - 0.5) - 1;
            case NOISE -> (double) new Dice((long) cycles).nextLong() / Long.MAX_VALUE;
          };
      // A note that starts or stops at full height would click.
      double envelope = Math.min(1, (double) i / ATTACK_SAMPLES) * (1 - progress * progress);
      samples.put((short) (PEAK * level * envelope));
    }
  }
}

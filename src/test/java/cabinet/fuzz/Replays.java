package cabinet.fuzz;

import static java.nio.charset.StandardCharsets.US_ASCII;

import cabinet.cli.Games;
import cabinet.engine.InstalledGame;
import cabinet.engine.Simulation;
import cabinet.engine.recording.Playback;
import cabinet.engine.recording.Recorder;
import cabinet.engine.recording.Replay;
import cabinet.engine.recording.ReplayFile;
import cabinet.engine.recording.Verifier;
import cabinet.render.Look;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;

/** Replay files for the fuzzer, which works inside their gzip, since it cannot mend a checksum. */
final class Replays {
  private static final byte[] FIRST_LINE = "Cabinet replay 1\n".getBytes(US_ASCII);

  private Replays() {}

  /** As {@code cabinet replay FILE} does: what has been verified can be shown. */
  static void read(byte[] contents) {
    try {
      ByteArrayOutputStream file = new ByteArrayOutputStream();
      file.write(FIRST_LINE);
      try (OutputStream packed = new GZIPOutputStream(file)) {
        packed.write(contents);
      }
      Replay<?, ?> replay =
          ReplayFile.read(new ByteArrayInputStream(file.toByteArray()), Games.CATALOGUE);
      Verifier.verify(replay);
      new Playback<>(replay, replay.ticks()).machine().picture(Look.FULL);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static List<byte[]> seeds() {
    return Games.CATALOGUE.games().stream().map(Replays::seed).toList();
  }

  private static <S, C> byte[] seed(InstalledGame<S, C> game) {
    Recorder<S, C> recorder = new Recorder<>(game, game.setUp(1, Map.of(), false, _ -> {}));
    new Simulation<>(recorder).withAutopilot().run(12);
    try {
      ByteArrayOutputStream file = new ByteArrayOutputStream();
      ReplayFile.write(recorder.replay(), file);
      return new GZIPInputStream(
              new ByteArrayInputStream(file.toByteArray(), FIRST_LINE.length, file.size()))
          .readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}

package cabinet.engine.recording;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cabinet.api.Description;
import cabinet.api.Event;
import cabinet.api.Game;
import cabinet.api.Key;
import cabinet.api.Outcome;
import cabinet.api.Pace;
import cabinet.api.Refusal;
import cabinet.api.Setup;
import cabinet.api.Status;
import cabinet.api.View;
import cabinet.engine.Catalogue;
import cabinet.engine.InstalledGame;
import cabinet.engine.recording.ReplayFile.Contents;
import cabinet.testing.Abacus;
import cabinet.testing.Keys;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.LongStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import tools.jackson.dataformat.cbor.CBORMapper;

/** A replay is foreign input, and must also outlive changes to its game. */
class ReplayFileTest {
  private final byte[] file;

  /** Fifty ticks, with a point on each but the last, which wins. */
  ReplayFileTest() throws IOException {
    InstalledGame<Abacus.Beads, Abacus.Push> game = Abacus.realTime();
    Recorder<?, ?> recorder = new Recorder<>(game, game.setUp(1, Map.of(), false, _ -> {}));
    ("1".repeat(49) + "w")
        .chars()
        .forEach(key -> {
          Keys.feed(recorder.machine(), new Key(key).press());
          recorder.step(_ -> {});
        });
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ReplayFile.write(recorder.replay(), out);
    file = out.toByteArray();
  }

  private static Replay<?, ?> read(byte[] bytes, Game<?, ?> game) throws IOException {
    return ReplayFile.read(
        new ByteArrayInputStream(bytes), new Catalogue(List.of(InstalledGame.of(game))));
  }

  private static void verify(byte[] bytes) throws IOException {
    Verifier.verify(read(bytes, Abacus.realTime().game()));
  }

  /** The file with its contents changed and packed again, as a forger would. */
  private byte[] forged(UnaryOperator<Contents> change) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ReplayFile.write(change.apply(ReplayFile.contentsOf(file)), out);
    return out.toByteArray();
  }

  private static List<Long> scoresAlong(Replay<?, ?> replay) {
    Playback<?, ?> playback = new Playback<>(replay, 0);
    return LongStream.range(0, replay.ticks())
        .mapToObj(_ -> {
          playback.advance(_ -> {});
          return playback.machine().status().score();
        })
        .distinct()
        .toList();
  }

  @Test
  void everyTruncationAndEveryChangedBitOfItsContentsIsRefused() {
    for (int length = 0; length < file.length; length++) {
      byte[] cut = Arrays.copyOf(file, length);
      assertThatThrownBy(() -> verify(cut)).isInstanceOf(Refusal.class);
    }
    int contentsStart = "Cabinet replay 1\n".length() + 10;
    for (int at = contentsStart; at < file.length; at++) {
      byte[] flipped = file.clone();
      flipped[at] ^= 1;
      assertThatThrownBy(() -> verify(flipped)).isInstanceOf(Refusal.class);
    }
  }

  @Test
  void aForgedScoreSnapshotOrCommandIsRejected() throws IOException {
    verify(forged(same -> same));
    assertThatThrownBy(() ->
            verify(
                forged(c ->
                    new Contents(
                        c.game(),
                        new Tally(50, 5000, 99, Outcome.WON, Ranking.RANKED),
                        c.setup(),
                        c.parts(),
                        c.snapshots(),
                        c.moves()))))
        .hasMessageContaining(
            "it claims a score of 99 (won), but its commands lead to a score of 49 (won)");
    assertThatThrownBy(() ->
            verify(
                forged(c ->
                    new Contents(
                        c.game(),
                        c.tally(),
                        c.setup(),
                        c.parts(),
                        c.snapshots(),
                        c.moves().subList(1, 50)))))
        .hasMessageContaining("its snapshot at tick 20");
    byte[] className =
        CBORMapper.shared()
            .writeValueAsBytes(List.of(Map.of("@class", "java.lang.ProcessBuilder")));
    assertThatThrownBy(() ->
            verify(
                forged(c ->
                    new Contents(
                        c.game(),
                        c.tally(),
                        c.setup(),
                        c.parts(),
                        c.snapshots(),
                        List.of(new TickCommands(0, className))))))
        .hasMessageContaining("something that the game cannot play");
    assertThatThrownBy(() ->
            verify(
                forged(c ->
                    new Contents(
                        "../etc/passwd",
                        c.tally(),
                        c.setup(),
                        c.parts(),
                        c.snapshots(),
                        c.moves()))))
        .hasMessageContaining("is not installed");
  }

  @Test
  void noFileIsWrittenThatWouldBeTooLargeToRead() throws IOException {
    byte[] noise = new byte[17 << 20];
    new Random(1).nextBytes(noise);
    ReplayFile.Contents contents =
        new ReplayFile.Contents(
            "abacus", ReplayFile.contentsOf(file).tally(), noise, List.of(), List.of(), List.of());
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    assertThatThrownBy(() -> ReplayFile.write(contents, out)).hasMessageContaining("too large");
    assertThat(out.size()).isZero();
  }

  @Test
  void whatIsTooLargeOrTooNewIsRefusedAsSuch() throws IOException {
    ByteArrayOutputStream bomb = new ByteArrayOutputStream();
    bomb.writeBytes("Cabinet replay 1\n".getBytes(US_ASCII));
    try (OutputStream packed = new GZIPOutputStream(bomb)) {
      packed.write(new byte[65 << 20]);
    }
    assertThatThrownBy(() -> verify(bomb.toByteArray())).hasMessageContaining("too large");
    ByteArrayOutputStream swarm = new ByteArrayOutputStream();
    ReplayFile.write(
        new ReplayFile.Contents(
            "abacus",
            read(file, new Abacus(Pace.every(100), 1, 1)).tally(),
            new byte[0],
            Collections.nCopies(10_001, new byte[0]),
            List.of(),
            List.of()),
        swarm);
    assertThatThrownBy(() -> verify(swarm.toByteArray())).hasMessageContaining("too large");
    assertThatThrownBy(() -> verify(Arrays.copyOf(file, 17 << 20)))
        .hasMessageContaining("too large");
    assertThatThrownBy(() -> verify("Cabinet replay 2\n".getBytes(US_ASCII)))
        .hasMessageContaining("newer Cabinet");
    assertThatThrownBy(() -> read(file, new Abacus(Pace.every(100), 1, 0)))
        .hasMessageContaining("newer Cabinet");
  }

  @Test
  void afterARuleChangeItPlaysFromSnapshotToSnapshotToItsRecordedResult() throws IOException {
    Replay<?, ?> replay =
        read(
            file,
            new Abacus(Pace.every(100), 1, 2) {
              @Override
              public void step(Beads beads, List<Push> pushes, Consumer<Event> events) {
                beads.total += 1000;
              }
            });
    assertThat(scoresAlong(replay)).containsExactly(0L, 20L, 40L, 49L);
    assertThatThrownBy(() -> Verifier.verify(replay)).hasMessageContaining("other rules");
  }

  /** The abacus, after its field {@code total} has become {@code sum}. */
  static final class Renamed implements Game<Renamed.Counters, Abacus.Push> {
    static final class Counters {
      long sum;
      boolean won;
    }

    @Override
    public Description description() {
      return new Abacus(Pace.every(100), 2, 1).description();
    }

    @Override
    public Counters start(Setup setup) {
      return new Counters();
    }

    @Override
    public void step(Counters beads, List<Abacus.Push> pushes, Consumer<Event> events) {
      beads.won = pushes.contains(new Abacus.Push('w'));
      beads.sum += beads.won ? 0 : pushes.size();
    }

    @Override
    public Status status(Counters beads) {
      return beads.won ? Status.won(beads.sum, "") : Status.playing(beads.sum);
    }

    @Override
    public View<Counters, Abacus.Push> view() {
      return null;
    }

    @Override
    public void migrate(int format, Map<String, Object> state) {
      state.put("sum", state.get("total"));
      state.keySet().retainAll(List.of("sum", "won"));
    }
  }

  @Test
  void afterAFormatChangeItPlaysTickByTickAndStillVerifies() throws IOException {
    Replay<?, ?> replay = read(file, new Renamed());
    Verifier.verify(replay);
    assertThat(scoresAlong(replay)).hasSize(49).endsWith(49L);
  }
}

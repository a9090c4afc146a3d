package cabinet.engine.recording;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cabinet.api.Key;
import cabinet.api.Outcome;
import cabinet.api.Refusal;
import cabinet.api.Seated;
import cabinet.engine.InstalledGame;
import cabinet.engine.Simulation;
import cabinet.engine.Simulation.Keystroke;
import cabinet.games.calcula.CalculaCommand;
import cabinet.games.calcula.CalculaState;
import cabinet.testing.Abacus;
import cabinet.tools.calcula.InstalledCalcula;
import cabinet.tools.escape.InstalledEscape;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A run that is too long to record, or too much work to verify, is refused and not cut short. */
class WorkLimitsTest {
  private final List<Double> progress = new ArrayList<>();

  private static <S, C> Recorder<S, C> recorder(
      InstalledGame<S, C> game, Map<String, String> options) {
    return new Recorder<>(game, game.setUp(1, options, false, _ -> {}));
  }

  private static <S, C> Replay<S, C> stretched(Replay<S, C> replay, long ticks) {
    return new Replay<>(
        replay.installed(),
        replay.recording(),
        new Tally(ticks, 0, 0, Outcome.PLAYING, Ranking.SEEDED));
  }

  private void assertTooMuchWork(Replay<?, ?> replay) {
    assertThatThrownBy(() -> Verifier.verify(replay, progress::add))
        .isInstanceOf(Refusal.class)
        .hasMessageContaining("too long to verify");
  }

  @Test
  void keysThatMakeNoTurnCountTowardsTheLimitOfARecording() {
    List<Keystroke> keys =
        new ArrayList<>(
            Collections.nCopies((int) ReplayFile.MOST_TICKS - 1, new Keystroke(0, Key.UP)));
    keys.addAll(Collections.nCopies(2, new Keystroke(0, new Key('7'))));
    Simulation<?, ?> simulation =
        new Simulation<>(recorder(Abacus.turnBased(), Map.of())).pressing(keys);

    assertThat(simulation.run(ReplayFile.MOST_TICKS).machine().status().score()).isEqualTo(7);
    assertThatThrownBy(() -> simulation.run(Long.MAX_VALUE))
        .isInstanceOf(Refusal.class)
        .hasMessageContaining("3,456,000 ticks");
  }

  @Test
  void verifyingTellsHowFarItHasCome() {
    Recorder<?, ?> recorder = recorder(Abacus.realTime(), Map.of());
    new Simulation<>(recorder).run(1000);
    Verifier.verify(recorder.replay(), progress::add);
    assertThat(progress).isSorted().contains(0.5).endsWith(1.0);
  }

  @Test
  void aHugeStateForTheMostTicksIsRefusedBeforeAnyIsPlayed(@TempDir Path folder)
      throws IOException {
    Path board = Files.writeString(folder.resolve("b.txt"), "1 x 9 1\nY   X#Z #\n");
    Replay<?, ?> replay =
        recorder(
                InstalledEscape.GAME,
                Map.of("board", board.toString(), "ships", "10000", "hunters", "0"))
            .replay();
    assertTooMuchWork(stretched(replay, ReplayFile.MOST_TICKS));
    assertThat(progress).isEmpty();
  }

  @Test
  void aStateThatGrowsHugeAfterItsLastSnapshotIsRefusedSoon(@TempDir Path folder)
      throws IOException {
    Files.writeString(folder.resolve("near.txt"), "1 x 6 1\nYX#Z #\n");
    Files.writeString(folder.resolve("far.txt"), "1 x 9 1\nY   X#Z #\n");
    Path script = Files.writeString(folder.resolve("s.txt"), "near.txt 0 0 0\nfar.txt 10000 0 0\n");
    Replay<?, ?> replay =
        recorder(InstalledEscape.GAME, Map.of("script", script.toString())).replay();
    assertTooMuchWork(stretched(replay, ReplayFile.MOST_TICKS));
    assertThat(progress).hasSizeBetween(1, 1000);
  }

  @Test
  void manyTurnsCannotHideInOneTick() {
    Replay<CalculaState, CalculaCommand> replay =
        recorder(InstalledCalcula.GAME, Map.of()).replay();
    MemoryRecording memory = MemoryRecording.copyOf(replay.recording(), 0);
    memory.add(
        new RunCodec<>(InstalledCalcula.GAME, Map.of())
            .move(
                0,
                Collections.nCopies(1_000_000, new Seated<>(0, new CalculaCommand.Say("look")))));
    assertTooMuchWork(stretched(new Replay<>(InstalledCalcula.GAME, memory, replay.tally()), 1));
  }
}

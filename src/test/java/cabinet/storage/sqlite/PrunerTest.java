package cabinet.storage.sqlite;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cabinet.api.Key;
import cabinet.api.Refusal;
import cabinet.engine.recording.Verifier;
import cabinet.kernel.KernelStorage;
import cabinet.kernel.Run;
import cabinet.kernel.Summary;
import cabinet.kernel.ranking.Seed;
import cabinet.testing.Abacus;
import cabinet.testing.Keys;
import cabinet.testing.TestConsole;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PrunerTest {
  @TempDir Path home;

  private static void play(TestConsole desk, String keys) {
    Run<?, ?> run = desk.kernel.start(Abacus.realTime(), Map.of(), Seed.random(), _ -> {});
    keys.chars().forEach(key -> Keys.feed(run.machine(), new Key(key).press()));
    run.step(_ -> {});
    desk.kernel.flush();
  }

  @Test
  void pausedGamesTheTopTenAndTheLatestFiftyKeepTheirReplaysAndAllKeepTheirResults() {
    try (TestConsole desk = new TestConsole(home, Abacus.realTime())) {
      play(desk, "1");
      IntStream.range(0, 15).forEach(i -> play(desk, "9".repeat(20 - i) + "w"));
      IntStream.range(0, 50).forEach(_ -> play(desk, "1w"));
      List<Summary> history = desk.kernel.history();
      assertThat(history)
          .hasSize(65)
          .filteredOn(run -> !run.isRecorded())
          .extracting(Summary::pid)
          .containsExactly(15L, 14L, 13L, 12L, 11L);
      history.stream()
          .filter(Summary::isRecorded)
          .forEach(run -> Verifier.verify(desk.kernel.replay(run)));
      assertThatThrownBy(() -> desk.kernel.replay(desk.kernel.find(11).orElseThrow()))
          .hasMessageContaining("no longer kept");
      assertThat(desk.store.runs().recording(KernelStorage.LOCAL_PLAYER, 11).snapshots(9))
          .isEmpty();
      assertThat(desk.kernel.resume(0, _ -> {}).pid()).hasValue(0L);
    }
  }

  @Test
  void theLatestHundredKillsCanBeUndone() {
    try (TestConsole desk = new TestConsole(home, Abacus.realTime())) {
      for (int pid = 0; pid < 102; pid++) {
        play(desk, "1");
        assertThat(desk.kernel.kill(pid).isPresent())
            .as("a word about the limit")
            .isEqualTo(pid >= 100);
      }
      assertThat(LongStream.range(0, 100).map(_ -> desk.kernel.revive()).min()).hasValue(2);
      assertThat(desk.kernel.canRevive()).isFalse();
      assertThatThrownBy(desk.kernel::revive).isInstanceOf(Refusal.class);
    }
  }
}

package cabinet.kernel;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.Key;
import cabinet.engine.AttachedView;
import cabinet.engine.InstalledGame;
import cabinet.engine.recording.Ranking;
import cabinet.engine.recording.Tally;
import cabinet.engine.recording.Verifier;
import cabinet.kernel.ranking.Seed;
import cabinet.testing.Abacus;
import cabinet.testing.TestConsole;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SessionTest {
  @TempDir Path home;

  @ParameterizedTest
  @CsvSource({"1500, 15", "0, 11"})
  void aCutTakesBackWhatWasPlayedUnseenButNoKeyAndNoRanking(long heardAtMillis, long tick)
      throws IOException {
    InstalledGame<Abacus.Beads, Abacus.Push> game = Abacus.realTime();
    try (TestConsole desk = new TestConsole(home, game)) {
      AtomicLong millis = new AtomicLong();
      Run<Abacus.Beads, Abacus.Push> run =
          desk.kernel.start(game, Map.of(), Seed.random(), _ -> {});
      Session<Abacus.Beads, Abacus.Push> session =
          new Session<>(run, () -> millis.get() * 1_000_000);
      AttachedView<Abacus.Beads, Abacus.Push> view = session.join(0);
      for (int i = 0; i < 30; i++) {
        if (i == 10) {
          session.feed(view, new Key('7').press());
        }
        millis.addAndGet(100);
        session.tick();
      }

      session.pauseAsOf(heardAtMillis * 1_000_000, desk.kernel);

      assertThat(session.phase()).isEqualTo(Session.Phase.PAUSED);
      Tally stored = desk.kernel.paused(0).tally();
      assertThat(stored.ticks()).isEqualTo(tick);
      assertThat(stored.score()).isEqualTo(7);
      assertThat(stored.ranking()).isEqualTo(Ranking.RANKED);
      Verifier.verify(desk.kernel.replay(run));
    }
  }
}

package cabinet.kernel.ranking;

import static cabinet.testing.Keys.play;
import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.Pace;
import cabinet.cli.Games;
import cabinet.engine.InstalledGame;
import cabinet.engine.recording.Playback;
import cabinet.engine.recording.Ranking;
import cabinet.engine.recording.Replay;
import cabinet.engine.recording.ReplayFile;
import cabinet.kernel.KernelStorage;
import cabinet.kernel.Run;
import cabinet.kernel.Summary;
import cabinet.testing.Abacus;
import cabinet.testing.TestConsole;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RankingTest {
  @TempDir Path home;
  private TestConsole desk;

  @BeforeEach
  void switchOn() {
    desk = new TestConsole(home, Abacus.turnBased());
  }

  @AfterEach
  void switchOff() {
    desk.close();
  }

  private Run<?, ?> start(Seed seed, String keys) {
    return play(desk.kernel.start(Abacus.turnBased(), Map.of(), seed, _ -> {}), keys);
  }

  private Ranking rankingOf(long pid) {
    return desk.kernel.find(pid).orElseThrow().tally().ranking();
  }

  private Replay<?, ?> replayOf(long pid) {
    return desk.kernel.replay(desk.kernel.find(pid).orElseThrow());
  }

  @Test
  void aForkUnranksTheGameThatItLooksAheadInEvenByWayOfAFile() throws IOException {
    Run<?, ?> inPlay = start(Seed.random(), "1");
    start(Seed.random(), "2").suspend();
    start(Seed.random(), "3").suspend();
    start(Seed.random(), "4w");
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    ReplayFile.write(replayOf(1), file);

    for (Replay<?, ?> replay :
        List.of(
            replayOf(0),
            replayOf(3),
            ReplayFile.read(
                new ByteArrayInputStream(file.toByteArray()), desk.kernel.catalogue()))) {
      desk.kernel.fork(new Playback<>(replay, 1), Ranking.TAKEN_OVER).suspend();
    }
    play(inPlay, "w");

    assertThat(LongStream.range(0, 4).mapToObj(this::rankingOf))
        .containsExactly(Ranking.FORKED, Ranking.FORKED, Ranking.RANKED, Ranking.RANKED);
  }

  @Test
  void aDailyTableTakesTheTryThatBeganFirstEvenIfThatIsGivenUp() {
    Seed today = desk.kernel.dailySeed();
    Run<?, ?> first = start(today, "1");
    start(today, "9w");
    play(first, "w");
    Seed tomorrow = Seed.daily(today.day().orElseThrow().plusDays(1));
    start(tomorrow, "1").suspend();
    desk.kernel.kill(2);
    desk.store.runs().slim(KernelStorage.LOCAL_PLAYER);
    start(tomorrow, "9w");

    assertThat(desk.kernel.scores().tables("slate"))
        .flatExtracting(ScoreTable::entries)
        .extracting(Summary::pid)
        .containsExactly(0L);
    assertThat(List.of(rankingOf(1), rankingOf(3))).containsOnly(Ranking.RETRIED);
  }

  @Test
  void pointsFromOtherRulesEnterNoTable() {
    start(Seed.random(), "9").suspend();
    desk.close();
    desk = new TestConsole(home, InstalledGame.of(new Abacus(Pace.TURN_BASED, 1, 2)));
    play(desk.kernel.resume(0, _ -> {}), "w");

    assertThat(rankingOf(0)).isEqualTo(Ranking.RULES_CHANGED);
    assertThat(desk.kernel.scores().tables("slate")).isEmpty();
  }

  @Test
  void timeOnAGamesOwnMenuIsNotTimePlayed() {
    Run<?, ?> run =
        desk.kernel.start(Games.CATALOGUE.get("wombat"), Map.of(), Seed.random(), _ -> {});
    IntStream.range(0, 100).forEach(_ -> run.step(_ -> {}));
    play(run, " xx");
    assertThat(run.tally().playedMillis()).isEqualTo(2 * 33);
  }

  @Test
  void aScoreOfNothingTakesNoPlace() {
    start(Seed.random(), "0w");
    assertThat(rankingOf(0)).isEqualTo(Ranking.NO_SCORE);
    assertThat(desk.kernel.scores().tables("slate")).isEmpty();
  }
}

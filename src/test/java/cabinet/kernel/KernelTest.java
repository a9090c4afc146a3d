package cabinet.kernel;

import static cabinet.testing.Keys.play;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cabinet.api.Pace;
import cabinet.api.Refusal;
import cabinet.engine.InstalledGame;
import cabinet.kernel.ranking.ScoreTable;
import cabinet.kernel.ranking.Seed;
import cabinet.testing.Abacus;
import cabinet.testing.Abacus.Beads;
import cabinet.testing.TestConsole;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class KernelTest {
  private static final InstalledGame<Beads, Abacus.Push> ABACUS = Abacus.realTime();

  @TempDir Path home;
  private final List<String> notes = new ArrayList<>();
  private TestConsole desk;
  private Kernel kernel;

  @BeforeEach
  void switchOn() {
    restartWith(ABACUS);
  }

  @AfterEach
  void switchOff() {
    desk.close();
  }

  /** Drops everything in memory, with no chance to suspend, as a crash does. */
  private void restartWith(InstalledGame<?, ?> game) {
    if (desk != null) {
      desk.close();
    }
    desk = new TestConsole(home, game, Abacus.turnBased());
    kernel = desk.kernel;
  }

  private Run<?, ?> start(String keys) {
    return play(kernel.start(ABACUS, Map.of(), Seed.random(), notes::add), keys);
  }

  private Beads resume(long pid) {
    return (Beads) kernel.resume(pid, notes::add).machine().state();
  }

  private void sql(String statement) throws SQLException {
    kernel.flush();
    try (Connection connection =
            DriverManager.getConnection("jdbc:sqlite:" + home.resolve("cabinet.db"));
        Statement update = connection.createStatement()) {
      assertThat(update.executeUpdate(statement)).isPositive();
    }
  }

  @Test
  void pidsStartAtZeroAndAreNeverReused() {
    Stream.of("1", "2", "3").forEach(keys -> start(keys).suspend());
    kernel.kill(2);
    kernel.kill(0);
    restartWith(ABACUS);
    start("4").suspend();
    assertThat(kernel.paused())
        .extracting(run -> run.pid() + "=" + run.tally().score())
        .containsExactly("1=2", "3=4");
  }

  @Test
  void killsAreUndoneLatestFirstEvenAfterARestart() {
    Stream.of("1", "2").forEach(keys -> start(keys).suspend());
    kernel.kill(1);
    kernel.kill(0);
    assertThatThrownBy(() -> resume(0)).hasMessage("There is no paused game 0.");
    restartWith(ABACUS);
    assertThat(List.of(kernel.revive(), kernel.revive())).containsExactly(0L, 1L);
    assertThatThrownBy(kernel::revive).isInstanceOf(Refusal.class);
    assertThat(resume(1).total).isEqualTo(2);
  }

  @Test
  void aResumedRunIsExactlyTheOneThatWasSuspended() {
    Run<?, ?> run = start("123");
    run.suspend();
    restartWith(ABACUS);
    assertThat(resume(0)).usingRecursiveComparison().isEqualTo(run.machine().state());
    assertThat(notes).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 9, 19, 24, 47})
  void aCrashLosesAtMostHalfASecondThatHasNotBeenHandedToTheDisk(int ticks) {
    start("1".repeat(ticks));
    restartWith(ABACUS);
    Beads beads = resume(0);
    assertThat(beads.ticks).isBetween(ticks - 4L, (long) ticks);
    assertThat(beads.total).isEqualTo(beads.ticks);
  }

  @Test
  void aTurnIsOnDiskBeforeItsStepReturns() {
    play(kernel.start(Abacus.turnBased(), Map.of(), Seed.random(), notes::add), "45");
    try (TestConsole other = new TestConsole(home, Abacus.turnBased())) {
      assertThat(other.kernel.resume(0, notes::add).tally().score()).isEqualTo(9);
    }
  }

  @Test
  void aTakeoverStopsTheEarlierHolderFromWriting() {
    Run<?, ?> first = start("1");
    first.rest();
    assertThat(kernel.paused(0).inPlay()).isTrue();
    try (TestConsole other = new TestConsole(home, ABACUS)) {
      play(other.kernel.resume(0, notes::add), "2").suspend();
    }
    play(first, "99").suspend();
    assertThat(first.isSuperseded()).isTrue();
    assertThat(kernel.paused(0).inPlay()).isFalse();
    assertThat(resume(0).total).isEqualTo(3);
  }

  @Test
  void aDamagedSnapshotIsRebuiltFromTheOneBefore() throws SQLException {
    start("1".repeat(30)).suspend();
    sql("UPDATE snapshots SET data = substr(data, 1, 20) WHERE tick = 30");
    assertThat(resume(0).total).isEqualTo(30);
    assertThat(notes)
        .containsExactly("This save was damaged; it was rebuilt from an earlier snapshot.");
  }

  @Test
  void damagedCommandsPutTheGameBackToJustBeforeThem() throws SQLException {
    start("1".repeat(30)).suspend();
    sql("UPDATE snapshots SET data = x'' WHERE tick = 30");
    sql("UPDATE moves SET data = x'ff' WHERE tick = 25");
    Run<?, ?> run = kernel.resume(0, notes::add);
    assertThat(run.tally().score()).isEqualTo(25);
    assertThat(notes).singleElement().asString().contains("put back");
    assertThat(play(run, "22").suspend()).isTrue();
    assertThat(resume(0).total).isEqualTo(29);
  }

  @Test
  void aHopelessSaveHarmsNoOther() throws SQLException {
    Stream.of("1", "2").forEach(keys -> start(keys).suspend());
    sql("UPDATE snapshots SET data = x'00' WHERE run = 1");
    sql("UPDATE previews SET data = x'00' WHERE run = 1");
    assertThatThrownBy(() -> resume(0)).hasMessageContaining("too damaged");
    assertThat(kernel.preview(0)).isEmpty();
    assertThat(kernel.paused(0).inPlay()).isFalse();
    assertThat(resume(1).total).isEqualTo(2);
    assertThat(start("3").suspend()).isTrue();
  }

  @Test
  void afterARuleChangeASaveGoesOnFromItsLastSnapshot() {
    start("1".repeat(27));
    restartWith(InstalledGame.of(new Abacus(Pace.every(100), 1, 2)));
    assertThat(resume(0).total).isEqualTo(20);
    assertThat(notes).singleElement().asString().contains("rules have changed");
  }

  @Test
  void anEarlierStateFormatIsMigratedAndALaterOneRefused() {
    start("7").suspend();
    restartWith(
        InstalledGame.of(
            new Abacus(Pace.every(100), 3, 1) {
              @Override
              public void migrate(int format, Map<String, Object> state) {
                state.put("total", 10 * ((Number) state.get("total")).longValue() + format);
              }
            }));
    assertThat(resume(0).total).isEqualTo(712);
    restartWith(ABACUS);
    assertThatThrownBy(() -> resume(0)).hasMessageContaining("saved by a newer Abacus");
  }

  @Test
  void finishedRunsAreRankedByScoreThenTimeInATableForTheirOptions() {
    Stream.of("5w", "9w", "..5w", "3").forEach(this::start);
    play(kernel.start(ABACUS, Map.of("Difficulty", "HARD"), Seed.random(), notes::add), "1w");
    play(kernel.start(ABACUS, Map.of(), Seed.chosen(1), notes::add), "99w");
    play(kernel.start(ABACUS, Map.of(), kernel.dailySeed(), notes::add), "2w");
    assertThat(kernel.scores().tables("abacus"))
        .extracting(table ->
            table.leader().table().title() + table.entries().stream().map(Summary::pid).toList())
        .containsExactly("standard[1, 0, 2]", "daily=2030-01-01[6]", "difficulty=hard[4]");
    for (ScoreTable table : kernel.scores().tables("abacus")) {
      assertThat(kernel.scores().tableOf(table.entries().getLast())).contains(table);
    }
    assertThat(kernel.history()).hasSize(6);
    assertThat(kernel.paused()).extracting(Summary::pid).containsExactly(3L);
  }

  @Test
  void aThousandPausedGamesAreTheLimit() {
    for (int i = 0; i < Kernel.MOST_PAUSED; i++) {
      start("");
    }
    kernel.flush();
    assertThatThrownBy(() -> start("")).hasMessageContaining("1,000 paused games");
    kernel.kill(5);
    assertThat(start("").suspend()).isTrue();
  }
}

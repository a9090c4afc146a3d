package cabinet.kernel.saving;

import static cabinet.testing.Keys.play;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cabinet.accounts.Credential;
import cabinet.cli.Shell;
import cabinet.engine.recording.Playback;
import cabinet.engine.recording.Ranking;
import cabinet.kernel.Kernel;
import cabinet.kernel.KernelStorage;
import cabinet.kernel.Run;
import cabinet.kernel.ranking.Seed;
import cabinet.testing.Abacus;
import cabinet.testing.Programs;
import cabinet.testing.Sqlite;
import cabinet.testing.TestConsole;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.InstantSource;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Saving when the database is not what it was, or will not take a run. */
class SavingTest {
  @TempDir Path scratch;

  private static Run<?, ?> start(Kernel kernel, String keys) {
    return play(kernel.start(Abacus.turnBased(), Map.of(), Seed.random(), _ -> {}), keys);
  }

  private static List<Long> scores(Kernel kernel) {
    return kernel.paused().stream()
        .map(run -> kernel.resume(run.pid(), _ -> {}).tally().score())
        .toList();
  }

  private static Kernel kernelOf(TestConsole desk, SaveQueue saves, long player) {
    return new Kernel(desk.kernel.catalogue(), desk.store, saves, player, InstantSource.system());
  }

  @Test
  void aGameWhoseFolderIsMovedIsKeptAndWritesOverNobody() throws IOException {
    Path home = scratch.resolve("home");
    try (TestConsole first = new TestConsole(home, Abacus.turnBased());
        TestConsole second = new TestConsole(home, Abacus.turnBased())) {
      Run<?, ?> run = start(first.kernel, "11");
      Files.move(home, scratch.resolve("moved"));
      start(second.kernel, "99").suspend();

      assertThat(play(run, "11").suspend()).isTrue();
      assertThat(scores(second.kernel)).containsExactly(18L, 4L);
      assertThat(first.kernel.settings().takeNotice()).get().asString().contains("kept as game 1");
      assertThat(first.kernel.paused(1).tally().ranking()).isEqualTo(Ranking.RECOVERED);
    }
    try (TestConsole moved = new TestConsole(scratch.resolve("moved"), Abacus.turnBased())) {
      assertThat(scores(moved.kernel)).containsExactly(2L);
    }
  }

  @Test
  void aGameWhoseFolderIsSwappedForAnEarlierCopyIsKeptToo() throws IOException {
    Path home = scratch.resolve("home");
    try (TestConsole first = new TestConsole(home, Abacus.turnBased());
        TestConsole second = new TestConsole(home, Abacus.turnBased())) {
      start(first.kernel, "5").suspend();
      Programs.run(new ProcessBuilder("cp", "-R", "" + home, scratch + "/copy"));
      Run<?, ?> overtaken = start(first.kernel, "11");
      Run<?, ?> unknown = start(first.kernel, "3");
      Files.move(home, scratch.resolve("moved"));
      Files.move(scratch.resolve("copy"), home);
      start(second.kernel, "99").suspend();

      assertThat(play(unknown, "3").suspend() && play(overtaken, "11").suspend()).isTrue();
      assertThat(scores(second.kernel)).containsExactly(5L, 18L, 6L, 4L);
    }
  }

  @Test
  void aHostRefusesAnEarlierCopyOfItsOwnDatabaseAndRescuesTheLaterOne() throws IOException {
    Path home = scratch.resolve("home");
    Files.writeString(Files.createDirectories(home.resolve("games")).resolve("stars.jar"), "stars");
    try (TestConsole host = new TestConsole(home)) {
      host.store.pin();
      Files.move(home, scratch.resolve("moved"));
      host.store.accounts().players();
      long ada =
          host.store
              .accounts()
              .add("Ada", Optional.of(Credential.of(Credential.Kind.KEY, "a")))
              .id();
      assertThat(home.resolve("games/stars.jar")).hasContent("stars");
      Programs.run(new ProcessBuilder("rm", "-r", "" + home));
      Files.move(scratch.resolve("moved"), home);

      assertThatThrownBy(() -> host.store.accounts().admitted(List.of(ada)))
          .hasMessageContaining("kept as rescued-");
    }
    try (Stream<Path> files = Files.list(home)) {
      Path rescued =
          files.filter(file -> file.toString().contains("rescued-")).findFirst().orElseThrow();
      new Shell(home).run("restore", "" + rescued, "--yes");
    }
    assertThat(new Shell(home).run("players").out()).contains("Ada");
  }

  @Test
  void aHostWritesItsDatabaseBackAndTakesNoOther() throws IOException {
    Path home = scratch.resolve("home");
    try (TestConsole host = new TestConsole(home, Abacus.turnBased())) {
      host.store.pin();
      long ada = host.store.accounts().add("Ada", Optional.empty()).id();
      Kernel kernel = kernelOf(host, new SaveQueue(host.store.runs()), ada);
      Run<?, ?> run = start(kernel, "1");
      Programs.run(new ProcessBuilder("rm", "-r", "" + home));

      assertThat(host.store.accounts().admitted(List.of(ada))).containsKey(ada);
      assertThat(play(run, "2").suspend()).isTrue();
      assertThat(host.kernel.settings().takeNotice()).get().asString().contains("written back");

      run = kernel.resume(0, _ -> {});
      Files.move(home, scratch.resolve("moved"));
      try (TestConsole other = new TestConsole(home, Abacus.turnBased())) {
        other.store.accounts().add("Ben", Optional.empty());
        assertThat(play(run, "4").suspend()).isFalse();
        assertThat(kernel.trouble()).get().asString().contains("Other saves");
        assertThat(other.store.runs().paused(ada)).isEmpty();
      }
      Files.move(home, scratch.resolve("other"));
      Files.move(scratch.resolve("moved"), home);
      assertThat(kernel.flush()).isTrue();
      assertThat(scores(kernel)).containsExactly(7L);
    }
  }

  @Test
  void aRunThatCannotBeWrittenHoldsUpNoOtherAndTakesBoundedMemory() {
    try (TestConsole desk = new TestConsole(scratch, Abacus.realTime(), Abacus.turnBased())) {
      SaveQueue saves = new SaveQueue(desk.store.runs(), Duration.ZERO, _ -> {}, 5000);
      Kernel mine = kernelOf(desk, saves, KernelStorage.LOCAL_PLAYER);
      Kernel theirs =
          kernelOf(desk, saves, desk.store.accounts().add("Ada", Optional.empty()).id());
      Run<?, ?> doomed = mine.start(Abacus.realTime(), Map.of(), Seed.random(), _ -> {});
      play(doomed, "1").rest();
      Sqlite.script(
          scratch,
          "CREATE TRIGGER no BEFORE UPDATE ON runs WHEN new.player = 1 BEGIN SELECT raise(ABORT, 'no'); END");
      play(doomed, "1".repeat(500));

      assertThat(start(theirs, "5").suspend()).isTrue();
      assertThat(doomed.suspend()).isFalse();
      assertThat(theirs.trouble()).isEmpty();
      assertThat(mine.trouble()).isPresent();

      Sqlite.script(scratch, "DROP TRIGGER no");
      assertThat(mine.flush()).isTrue();
      assertThat(desk.store.runs().recording(1, 1).moves(0, 1000)).hasSizeLessThan(50);
      assertThat(scores(mine)).containsExactly(1L, 501L);
      assertThat(new Playback<>(mine.replay(mine.paused(1)), 0).position()).isGreaterThan(450);
    }
  }

  @Test
  void theOrderOfResultsDoesNotDependOnTheClock() {
    try (TestConsole desk = new TestConsole(scratch, Abacus.turnBased())) {
      IntStream.range(0, 50).forEach(_ -> start(desk.kernel, "9w"));
      Sqlite.script(scratch, "UPDATE runs SET played_at = played_at + 1000000000");
      start(desk.kernel, "1w");

      assertThat(desk.kernel.history().getFirst().pid()).isEqualTo(50);
      assertThat(desk.kernel.history().getFirst().isRecorded()).isTrue();
    }
  }
}

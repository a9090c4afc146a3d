package cabinet.storage.sqlite.repair;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.Key;
import cabinet.cli.Shell;
import cabinet.kernel.KernelStorage;
import cabinet.kernel.Run;
import cabinet.kernel.ranking.Seed;
import cabinet.storage.sqlite.database.Notices;
import cabinet.storage.sqlite.database.Schema;
import cabinet.testing.Abacus;
import cabinet.testing.Keys;
import cabinet.testing.Sqlite;
import cabinet.testing.TestConsole;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Particular kinds of damage, and what must come of each. The trial in faults tries thousands. */
class DamageTest {
  private static final int PAGE = 4096;
  private static final int GAMES = 200;

  @TempDir static Path sound;
  @TempDir Path home;

  @BeforeAll
  static void saveGames() {
    try (TestConsole desk = new TestConsole(sound, Abacus.realTime())) {
      IntStream.range(0, GAMES).forEach(_ -> count(start(desk), 3));
    }
  }

  @BeforeEach
  void copyGames() throws IOException {
    for (String name : List.of("cabinet.db", "cabinet.mark")) {
      Files.copy(sound.resolve(name), home.resolve(name));
    }
  }

  private static Run<?, ?> start(TestConsole desk) {
    return desk.kernel.start(Abacus.realTime(), Map.of(), Seed.chosen(1), _ -> {});
  }

  private static Run<?, ?> count(Run<?, ?> run, int beads) {
    for (int i = 0; i < beads; i++) {
      Keys.feed(run.machine(), new Key('1').press());
      run.step(_ -> {});
    }
    run.rest();
    return run;
  }

  private void overwrite(long at, byte[] bytes) throws IOException {
    try (FileChannel file =
        FileChannel.open(home.resolve("cabinet.db"), StandardOpenOption.WRITE)) {
      file.write(ByteBuffer.wrap(bytes), at);
    }
  }

  private void zeroPage(String query) throws IOException {
    overwrite((Long.parseLong(Sqlite.ask(home, query)) - 1) * PAGE, new byte[PAGE]);
  }

  private static String leaf(String table, int number) {
    return "SELECT pageno FROM dbstat WHERE name = '"
        + table
        + "' AND pagetype = 'leaf' ORDER BY path LIMIT 1 OFFSET "
        + number;
  }

  /** Opens the folder, and returns the notice once the given number of games has been listed. */
  private String noticeWith(int games) {
    try (TestConsole desk = new TestConsole(home, Abacus.realTime())) {
      desk.store.inspect(KernelStorage.Depth.EVERYTHING);
      assertThat(desk.kernel.paused()).hasSize(games);
      assertThat(desk.kernel.resume(0, _ -> {}).tally().score()).isEqualTo(3);
      return desk.kernel.settings().takeNotice().orElseThrow();
    }
  }

  @ParameterizedTest
  @CsvSource({"0,1", "0,4096", "16,2", "60,4"})
  void theStartOfTheFileCostsNoGameAndIsKept(int at, int length) throws IOException {
    overwrite(at, new byte[length]);
    byte[] damaged = Files.readAllBytes(home.resolve("cabinet.db"));

    String notice = noticeWith(GAMES);
    assertThat(notice).contains("Recovered: 200 games. Lost: 0 games.");
    assertThat(home.resolve(notice.replaceAll(".* kept as |, and cabinet.*", "")))
        .hasBinaryContent(damaged);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 8, 64, 1 << 20})
  void aFlippedVersionNumberIsNotTakenForAnotherRelease(int bit) throws IOException {
    overwrite(60, ByteBuffer.allocate(4).putInt(Schema.CURRENT.version() ^ bit).array());
    assertThat(noticeWith(GAMES)).contains("Lost: 0 games.");
  }

  @Test
  void rowsBetweenTwoLostPagesSurviveAndTheRestAreCounted() throws IOException {
    int first = Integer.parseInt(Sqlite.ask(home, leaf("runs", 1).replace("pageno", "ncell")));
    int second = Integer.parseInt(Sqlite.ask(home, leaf("runs", 3).replace("pageno", "ncell")));
    String later = "SELECT " + Sqlite.ask(home, leaf("runs", 3));
    zeroPage(leaf("runs", 1));
    zeroPage(later);

    assertThat(noticeWith(GAMES - first - second)).contains("Lost: " + (first + second) + " games");
    assertThat(Sqlite.ask(home, "PRAGMA foreign_key_check")).isEmpty();
  }

  @Test
  void gamesWhoseSetupsAreLostStillResume() throws IOException {
    zeroPage(leaf("setups", 0));
    assertThat(noticeWith(GAMES)).contains("Lost: 0 games, and perhaps parts of replays.");
  }

  @Test
  void anAutomaticBackupMakesUpForWhatCannotBeReadButNotForWhatWasEnded() throws IOException {
    try (TestConsole desk = new TestConsole(home, Abacus.realTime())) {
      start(desk).suspend();
      desk.store.backUpIfDue();
      desk.kernel.kill(7);
      desk.kernel.kill(8);
      desk.kernel.revive();
      start(desk).suspend();
    }
    Files.write(home.resolve("cabinet.db"), new byte[0]);

    assertThat(noticeWith(GAMES)).contains("200 as of the backup of", "Lost: 1 game");
    assertThat(Sqlite.ask(home, "SELECT count(*) FROM runs WHERE pid = 7")).isEqualTo("0");
  }

  @Test
  void automaticBackupsAreFewAndExpire() throws IOException {
    Path backups = Files.createDirectory(home.resolve("backups"));
    long day = Duration.ofDays(1).toSeconds();
    long now = Instant.now().getEpochSecond();
    for (int age = 2; age <= 5; age++) {
      Files.createFile(backups.resolve("auto-" + (9 - age) + "-" + (now - age * day) + ".db"));
    }
    Files.createFile(backups.resolve("before-upgrade-1-" + (now - 8 * day) + ".db"));
    Files.createFile(backups.resolve("retired-2-" + (now - 6 * day) + ".db"));
    try (TestConsole desk = new TestConsole(home, Abacus.realTime())) {
      start(desk).suspend();
      desk.store.backUpIfDue();
      desk.store.backUpIfDue();
    }

    assertThat(Stream.of(backups.toFile().list()).map(name -> name.replaceAll("-\\d+\\.db", "")))
        .containsExactlyInAnyOrder("auto-8", "auto-7", "auto-6", "retired-2");
  }

  @Test
  void aGameInPlayGoesOnWhileAnotherConsoleRepairs() throws IOException {
    zeroPage(leaf("settings", 0));
    try (TestConsole playing = new TestConsole(home, Abacus.realTime());
        TestConsole repairing = new TestConsole(home, Abacus.realTime())) {
      Run<?, ?> run = count(start(playing), 2);
      assertThat(repairing.store.settings().settings(1)).containsOnlyKeys(Notices.SETTING);

      assertThat(count(run, 2).suspend()).isTrue();
      assertThat(repairing.kernel.paused()).hasSize(GAMES + 1);
      assertThat(repairing.kernel.resume(GAMES, _ -> {}).tally().score()).isEqualTo(4);
    }
  }

  @Test
  void aRepairThatWasCutShortIsFinished() throws IOException {
    Files.move(home.resolve("cabinet.db"), home.resolve("repairing.db"));
    Files.writeString(home.resolve("repaired.db"), "half done");
    try (TestConsole desk = new TestConsole(home, Abacus.realTime())) {
      assertThat(start(desk).suspend()).isTrue();
      assertThat(desk.kernel.paused()).hasSize(GAMES + 1);
    }
  }

  @Test
  void aBrokenLogThatNoMarkerSpeaksForIsReported() throws IOException {
    Files.delete(home.resolve("cabinet.mark"));
    try (InputStream in =
        new GZIPInputStream(
            Files.newInputStream(Path.of("src/test/fixtures/0.1.0/cabinet.db.gz")))) {
      Files.copy(in, home.resolve("cabinet.db"), StandardCopyOption.REPLACE_EXISTING);
    }
    Files.write(home.resolve("cabinet.db-wal"), new byte[3 * PAGE]);
    assertThat(new Shell(home).run("ps").err()).contains("The log of the latest saves was damaged");
  }

  @Test
  void theFirstReleasesDatabaseIsRepairedBeforeItIsUpgraded() throws IOException {
    Files.delete(home.resolve("cabinet.mark"));
    try (InputStream in =
        new GZIPInputStream(
            Files.newInputStream(Path.of("src/test/fixtures/0.1.0/cabinet.db.gz")))) {
      Files.copy(in, home.resolve("cabinet.db"), StandardCopyOption.REPLACE_EXISTING);
    }
    String everything =
        "SELECT "
            + Stream.of(
                    "runs",
                    "setups",
                    "previews",
                    "moves",
                    "snapshots",
                    "parts",
                    "answers",
                    "credentials",
                    "players")
                .map(table -> "(SELECT count(*) FROM " + table + ")")
                .collect(joining(" || ' ' || "));
    String before = Sqlite.ask(home, everything);
    overwrite(0, new byte[PAGE]);

    Shell shell = new Shell(home);
    assertThat(shell.run("ps").err()).contains("Recovered: 12 games");
    assertThat(Sqlite.ask(home, everything)).isEqualTo(before);
    assertThat(shell.run("check").out()).contains("Checked 12 saves: none bad.");
  }
}

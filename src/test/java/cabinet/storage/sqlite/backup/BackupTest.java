package cabinet.storage.sqlite.backup;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.cli.Shell;
import cabinet.kernel.Run;
import cabinet.kernel.ranking.Seed;
import cabinet.testing.Programs;
import cabinet.testing.Sqlite;
import cabinet.testing.TestConsole;
import cabinet.tools.escape.InstalledEscape;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Backups and restores, by the commands that people use. */
class BackupTest {
  @TempDir Path scratch;
  private Path home;
  private Path nightly;
  private Shell shell;

  @BeforeEach
  void play() {
    home = scratch.resolve("home");
    nightly = scratch.resolve("nightly.db");
    shell = new Shell(home);
    pause(home, 2);
  }

  private static void pause(Path home, int games) {
    try (TestConsole desk = new TestConsole(home)) {
      IntStream.range(0, games)
          .forEach(_ ->
              desk.kernel.start(InstalledEscape.GAME, Map.of(), Seed.random(), _ -> {}).suspend());
    }
  }

  private Programs.Result backUp(Path file) {
    return shell.run("backup", file.toString());
  }

  private void assertRefused(Path file, String cause) throws IOException {
    byte[] before = Files.readAllBytes(file);
    Programs.Result result = backUp(file);
    assertThat(result.status()).isEqualTo(1);
    assertThat(result.err()).contains(cause);
    assertThat(file).hasBinaryContent(before);
  }

  @Test
  void damagedSavesReplaceNoBackupNorDoSavesThatHaveLostSomething() throws IOException {
    assertThat(backUp(nightly).status()).isZero();
    byte[] live = Files.readAllBytes(home.resolve("cabinet.db"));
    live[0] ^= 1;
    Files.write(home.resolve("cabinet.db"), live);
    assertRefused(nightly, "The saves file is damaged");

    assertThat(shell.run("check").status()).isEqualTo(1);
    assertThat(shell.run("check").status()).isZero();
    assertThat(backUp(nightly).status()).isZero();

    Files.delete(home.resolve("cabinet.db"));
    assertThat(shell.run("ps").err()).contains("with 2 games, is gone");
    assertRefused(nightly, "a backup of other saves");
  }

  @Test
  void aBackupFromBeforeALossOfReplaysIsKept() throws IOException {
    backUp(nightly);
    long page =
        Long.parseLong(Sqlite.ask(home, "SELECT rootpage FROM sqlite_schema WHERE name = 'moves'"));
    try (FileChannel file =
        FileChannel.open(home.resolve("cabinet.db"), StandardOpenOption.WRITE)) {
      file.write(ByteBuffer.allocate(4096), (page - 1) * 4096);
    }
    assertThat(shell.run("check").err()).contains("Lost: 0 games, and perhaps parts of replays");
    assertRefused(nightly, "lost to damage");
  }

  @Test
  void aBackupWithASoundCopyOfADamagedSnapshotIsKept() throws IOException {
    backUp(nightly);
    Sqlite.script(home, "UPDATE snapshots SET data = substr(data, 1, 30) WHERE run = 1");
    assertRefused(nightly, "lost to damage");
    assertThat(backUp(scratch.resolve("other.db")).status()).isZero();
    assertThat(backUp(scratch.resolve("other.db")).status()).isZero();
    assertThat(backUp(home.resolve("cabinet.db-wal")).status()).isEqualTo(1);
  }

  @Test
  void onlyAnEarlierBackupOfTheSameSavesIsReplaced() throws IOException {
    Path grades = Files.createDirectory(scratch.resolve("grades"));
    Sqlite.script(grades, "CREATE TABLE grades (pupil, grade); PRAGMA user_version = 4");
    assertRefused(grades.resolve("cabinet.db"), "is not a backup");

    Path other = scratch.resolve("other");
    pause(other, 1);
    assertRefused(other.resolve("cabinet.db"), "is not a backup");
    new Shell(other).run("backup", nightly.toString());
    assertRefused(nightly, "a backup of other saves");
    assertRefused(Files.writeString(scratch.resolve("essay.db"), "My holidays"), "is not a backup");
  }

  @Test
  void aBackupOfTheFirstReleaseIsRestoredAndThenReplaced() throws IOException {
    Path old = Files.createDirectory(scratch.resolve("old"));
    try (InputStream in =
        new GZIPInputStream(
            Files.newInputStream(Path.of("src/test/fixtures/0.1.0/cabinet.db.gz")))) {
      Files.copy(in, old.resolve("cabinet.db"));
    }
    Sqlite.script(old, "VACUUM INTO '" + nightly + "'");
    assertRefused(nightly, "a backup of other saves");

    assertThat(shell.run("restore", nightly.toString(), "--yes").err())
        .contains("Restored 12 games");
    assertThat(shell.run("check").status()).isZero();
    assertThat(backUp(nightly).status()).isZero();
  }

  @Test
  void aBackupThatIsCopiedOverACrashedDatabaseIgnoresItsLog() throws IOException {
    backUp(nightly);
    Path crashed = Files.createDirectory(scratch.resolve("crashed"));
    try (TestConsole desk = new TestConsole(home)) {
      Run<?, ?> run = desk.kernel.start(InstalledEscape.GAME, Map.of(), Seed.random(), _ -> {});
      while (crashed.resolve("cabinet.db-wal").toFile().length() == 0) {
        run.rest();
        Programs.run(new ProcessBuilder("cp", "-R", home + "/.", "" + crashed));
      }
    }
    Files.copy(nightly, crashed.resolve("cabinet.db"), StandardCopyOption.REPLACE_EXISTING);

    assertThat(new Shell(crashed).json("ps")).hasSize(2);
    assertThat(new Shell(crashed).run("check").status()).isZero();
  }

  @Test
  void aRestoreAsksKeepsWhatWasThereAndBringsAddedGames() throws IOException {
    Path jar =
        Files.writeString(
            Files.createDirectory(home.resolve("games")).resolve("stars.jar"), "stars");
    backUp(nightly);
    Files.delete(jar);
    pause(home, 1);

    assertThat(shell.runWithInput("no\n", "restore", nightly.toString()).status()).isEqualTo(1);
    assertThat(shell.json("ps")).hasSize(3);
    String kept =
        shell
            .runWithInput("yes\n", "restore", nightly.toString())
            .err()
            .replaceAll("(?s).* kept as (.*)\\.\\s*", "$1");
    assertThat(shell.json("ps")).hasSize(2);
    assertThat(jar).hasContent("stars");

    assertThat(shell.run("restore", kept, "--yes").status()).isZero();
    assertThat(shell.json("ps")).hasSize(3);
  }

  @Test
  void aRestoreRefusesABadFileAndSavesThatAreInUse() throws IOException {
    backUp(nightly);
    try (TestConsole desk = new TestConsole(home)) {
      desk.kernel.paused();
      assertThat(shell.run("restore", nightly.toString(), "--yes").err())
          .contains("Cabinet is running");
    }
    byte[] whole = Files.readAllBytes(nightly);
    Files.write(nightly, Arrays.copyOf(whole, whole.length - 4096));
    assertThat(shell.run("restore", nightly.toString(), "--yes").err())
        .contains("is damaged. Nothing was changed");
    assertThat(shell.json("ps")).hasSize(2);
  }

  @Test
  void checkNamesASaveWhoseReplayIsDamaged() {
    Sqlite.script(home, "UPDATE runs SET score = 5 WHERE pid = 1");
    Programs.Result result = shell.run("check");
    assertThat(result.status()).isEqualTo(1);
    assertThat(result.out())
        .containsPattern("local +1 +escape +It opens, but its replay is damaged")
        .contains("Checked 2 saves: 1 bad.");
  }
}

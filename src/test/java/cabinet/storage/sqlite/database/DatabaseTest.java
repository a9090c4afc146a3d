package cabinet.storage.sqlite.database;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cabinet.kernel.saving.StoreFailure;
import cabinet.storage.DataFolder;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DatabaseTest {
  @TempDir Path home;

  private Database open(Schema migrations) {
    return new Database(new DataFolder(home), migrations);
  }

  private static long players(Database database) {
    return database.read(sql -> sql.number("SELECT count(*) FROM players"));
  }

  private static Schema plus(String step) {
    return Schema.CURRENT.then(step);
  }

  @Test
  void theFolderAndItsFilesArePrivateAndCommitsAreSynced() throws IOException {
    Path folder = home.resolve("what? 100% new/cabinet");
    try (Database database = new Database(new DataFolder(folder), Schema.CURRENT)) {
      assertThat(database.<Long>write(sql -> sql.number("PRAGMA synchronous"))).isEqualTo(2);
      assertThat(database.<Long>write(sql -> sql.number("PRAGMA fullfsync"))).isEqualTo(1);
      assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(folder)))
          .isEqualTo("rwx------");
      for (String name : List.of("cabinet.db", "cabinet.db-wal", "cabinet.db-shm")) {
        assertThat(
                PosixFilePermissions.toString(Files.getPosixFilePermissions(folder.resolve(name))))
            .isEqualTo("rw-------");
      }
    }
  }

  @Test
  void aMigrationKeepsWhatWasThereAndAnOlderReleaseThenLeavesItUntouched() throws IOException {
    try (Database database = open(Schema.CURRENT)) {
      database.write(sql -> sql.update("INSERT INTO players (name) VALUES ('Ada')"));
    }
    try (Database database = open(plus("later.sql"))) {
      assertThat(
              database.<Long>read(
                  sql -> sql.number("SELECT count(*) FROM players WHERE hat = 'none'")))
          .isEqualTo(2);
    }
    byte[] before = Files.readAllBytes(home.resolve("cabinet.db"));
    try (Database database = open(Schema.CURRENT)) {
      assertThatThrownBy(() -> database.write(sql -> sql.update("DELETE FROM players")))
          .hasMessageContaining("newer Cabinet")
          .isInstanceOfSatisfying(
              StoreFailure.class, failure -> assertThat(failure.isPermanent()).isTrue());
    }
    assertThat(home.resolve("cabinet.db")).hasBinaryContent(before);
  }

  @Test
  void aMigrationWaitsForTheOlderReleaseToStopAndBeginsWithABackup() throws IOException {
    try (Database upgraded = open(plus("later.sql"))) {
      try (Database old = open(Schema.CURRENT)) {
        old.write(sql -> sql.update("INSERT INTO players (name) VALUES ('Ada')"));
        assertThatThrownBy(() -> upgraded.write(Schema::versionOf))
            .hasMessageContaining("An older Cabinet");
        assertThat(upgraded.<Long>read(sql -> sql.number("SELECT count(hat) FROM players")))
            .isEqualTo(2);
        assertThat(old.read(Schema::versionOf)).isEqualTo(Schema.CURRENT.version());
      }
      assertThat(upgraded.write(Schema::versionOf)).isEqualTo(Schema.CURRENT.version() + 1);
    }
    try (Stream<Path> backups = Files.list(home.resolve("backups"));
        Sql backup = new DatabaseFile(backups.findFirst().orElseThrow()).connectToRead()) {
      assertThat(Schema.versionOf(backup)).isEqualTo(Schema.CURRENT.version());
      assertThat(backup.texts("SELECT name FROM players")).contains("Ada");
    }
  }

  @Test
  void aFolderThatHasBeenOnAShareKeepsOffTheLog() {
    assertThat(NetworkShare.isRemote("\\\\school\\homes\\ada", "NTFS")).isTrue();
    assertThat(Stream.of("nfs4", "cifs", "smbfs", "fuse.sshfs"))
        .allMatch(type -> NetworkShare.isRemote("/home/ada", type));
    assertThat(Stream.of("ext4", "apfs", "NTFS", "overlay"))
        .noneMatch(type -> NetworkShare.isRemote("/home/ada", type));
    assertThat(DatabaseFile.uriOf(URI.create("file://school/homes/a%20b/cabinet.db")))
        .isEqualTo("file:////school/homes/a%20b/cabinet.db");

    try (Database database = open(Schema.CURRENT)) {
      database.write(sql -> sql.update("UPDATE metadata SET shared = 1"));
    }
    try (Database database = open(Schema.CURRENT)) {
      database.write(sql -> sql.update("INSERT INTO players (name) VALUES ('Ada')"));
      database.checkpoint();
      assertThat(players(database)).isEqualTo(2);
      assertThat(home.resolve("cabinet.db-shm")).doesNotExist();
    }
  }

  @Test
  void aMigrationThatFailsChangesNothing() {
    try (Database old = open(Schema.CURRENT)) {
      assertThat(players(old)).isEqualTo(1);
    }
    try (Database upgraded = open(plus("broken.sql"))) {
      assertThatThrownBy(() -> players(upgraded)).isInstanceOf(StoreFailure.class);
    }
    try (Database old = open(Schema.CURRENT)) {
      assertThat(players(old)).isEqualTo(1);
    }
  }

  @Test
  void aFileThatIsNoDatabaseIsSetAsideWhole() throws IOException {
    String rubbish = "not a database\n".repeat(500);
    Files.writeString(home.resolve("cabinet.db"), rubbish);
    try (Database database = open(Schema.CURRENT)) {
      assertThat(players(database)).isEqualTo(1);
      String notice = database.read(sql -> new Notices(sql).find(1)).orElseThrow();
      assertThat(notice).contains("Recovered: 0 games");
      assertThat(home.resolve(notice.replaceAll(".* kept as |, and cabinet.*", "")))
          .hasContent(rubbish);
    }
  }

  @Test
  void aFullDiskLosesNothingEarlierAndWritingResumes() {
    try (Database database = open(Schema.CURRENT)) {
      database.write(sql -> sql.number("PRAGMA max_page_count = 1"));
      Function<Sql, Integer> grow =
          sql -> sql.update("INSERT INTO players (name) VALUES (?)", "x".repeat(100_000));
      assertThatThrownBy(() -> database.write(grow)).hasMessageStartingWith("The disk is full");
      assertThat(players(database)).isEqualTo(1);
      database.write(grow);
      assertThat(players(database)).isEqualTo(2);
    }
  }

  @Test
  void simultaneousFirstLaunchesAllSucceed() {
    List<CompletableFuture<Integer>> launches =
        Stream.generate(() ->
                CompletableFuture.supplyAsync(
                    () -> {
                      try (Database database = open(Schema.CURRENT)) {
                        return database.write(
                            sql -> sql.update("INSERT INTO players (name) VALUES ('x')"));
                      }
                    },
                    Thread.ofPlatform()::start))
            .limit(6)
            .toList();
    assertThat(launches).extracting(CompletableFuture::join).containsOnly(1);
  }

  @ParameterizedTest
  @CsvSource({
    "Linux,TERM,/home/ada/.local/share/cabinet",
    "Linux,XDG_DATA_HOME,/x/cabinet",
    "Linux,CABINET_HOME,/x",
    "Mac OS X,TERM,/home/ada/Library/Application Support/Cabinet",
    "Windows 11,LOCALAPPDATA,/x/Cabinet"
  })
  void theDataFolderIsThePlatformsUsualOne(String system, String variable, Path expected) {
    assertThat(DataFolder.locate(Map.of("HOME", "/home/ada", variable, "/x"), system).path())
        .isEqualTo(expected);
  }
}

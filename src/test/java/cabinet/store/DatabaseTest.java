package cabinet.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cabinet.kernel.StoreFailure;
import java.io.IOException;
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

  private Database open(List<String> migrations) {
    return new Database(new DataFolder(home), migrations);
  }

  private static long players(Database database) {
    return database.read(sql -> sql.number("SELECT count(*) FROM players"));
  }

  private static List<String> plus(String step) {
    return Stream.concat(Schema.MIGRATIONS.stream(), Stream.of(step)).toList();
  }

  @Test
  void theFolderAndItsFilesArePrivateAndCommitsAreSynced() throws IOException {
    Path folder = home.resolve("what? 100% new/cabinet");
    try (Database database = new Database(new DataFolder(folder), Schema.MIGRATIONS)) {
      assertThat(database.<Long>write(sql -> sql.number("PRAGMA synchronous"))).isEqualTo(2);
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
    try (Database database = open(Schema.MIGRATIONS)) {
      database.write(sql -> sql.update("INSERT INTO players (name) VALUES ('Ada')"));
    }
    try (Database database = open(plus("later.sql"))) {
      assertThat(
              database.<Long>read(
                  sql -> sql.number("SELECT count(*) FROM players WHERE hat = 'none'")))
          .isEqualTo(2);
    }
    byte[] before = Files.readAllBytes(home.resolve(Database.FILE));
    try (Database database = open(Schema.MIGRATIONS)) {
      assertThatThrownBy(() -> database.write(sql -> sql.update("DELETE FROM players")))
          .hasMessageContaining("newer Cabinet")
          .isInstanceOfSatisfying(
              StoreFailure.class, failure -> assertThat(failure.isPermanent()).isTrue());
    }
    assertThat(home.resolve(Database.FILE)).hasBinaryContent(before);
  }

  @Test
  void aMigrationThatFailsChangesNothing() {
    try (Database old = open(Schema.MIGRATIONS);
        Database upgraded = open(plus("broken.sql"))) {
      assertThat(players(old)).isEqualTo(1);
      assertThatThrownBy(() -> players(upgraded)).isInstanceOf(StoreFailure.class);
      assertThat(players(old)).isEqualTo(1);
    }
  }

  @Test
  void aFileThatIsNoDatabaseIsSetAsideWhole() throws IOException {
    String rubbish = "not a database\n".repeat(500);
    Files.writeString(home.resolve(Database.FILE), rubbish);
    try (Database database = open(Schema.MIGRATIONS)) {
      assertThat(players(database)).isEqualTo(1);
      assertThat(home.resolve(database.takeNotice().orElseThrow().replaceAll(".* as |\\.$", "")))
          .hasContent(rubbish);
    }
  }

  @Test
  void aFullDiskLosesNothingEarlierAndWritingResumes() {
    try (Database database = open(Schema.MIGRATIONS)) {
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
                      try (Database database = open(Schema.MIGRATIONS)) {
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

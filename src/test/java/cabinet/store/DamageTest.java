package cabinet.store;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.Key;
import cabinet.kernel.Run;
import cabinet.kernel.Seed;
import cabinet.kernel.Summary;
import cabinet.testing.Abacus;
import cabinet.testing.Desk;
import cabinet.testing.Sqlite;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Pages of the database go bad. New games must still be saved, and nothing be overwritten. */
class DamageTest {
  private static final int PAGE = 4096;
  private static final int GAMES = 200;
  private static final String RUBBISH = "damage! ".repeat(PAGE / 8);
  private static byte[] sound;

  @TempDir Path home;

  @BeforeAll
  static void saveGames(@TempDir Path first) throws IOException {
    try (Desk desk = new Desk(first, Abacus.realTime())) {
      for (int i = 0; i < GAMES; i++) {
        count(start(desk), 3).suspend();
      }
    }
    sound = Files.readAllBytes(first.resolve(Database.FILE));
  }

  @BeforeEach
  void copyGames() throws IOException {
    Files.write(home.resolve(Database.FILE), sound);
  }

  private static Run<?, ?> start(Desk desk) {
    return desk.kernel.start(Abacus.realTime(), Map.of(), Seed.chosen(1), _ -> {});
  }

  private static Run<?, ?> count(Run<?, ?> run, int beads) {
    for (int i = 0; i < beads; i++) {
      run.machine().feed(new Key('1').press());
      run.step(_ -> {});
    }
    return run;
  }

  private static void spoil(Path home, int page) throws IOException {
    try (FileChannel file =
        FileChannel.open(home.resolve(Database.FILE), StandardOpenOption.WRITE)) {
      file.write(US_ASCII.encode(RUBBISH), (page - 1L) * PAGE);
    }
  }

  private int rootOf(String name) {
    return Integer.parseInt(
        Sqlite.ask(home, "SELECT rootpage FROM sqlite_schema WHERE name = '" + name + "'"));
  }

  private static List<Path> keptIn(Path home) throws IOException {
    try (Stream<Path> files = Files.list(home)) {
      return files.filter(file -> file.toString().matches(".*/damaged-\\d+\\.db")).toList();
    }
  }

  @Test
  void whicheverPageIsLostANewGameIsSavedAndTheDamageIsKept() throws IOException {
    for (int page = 1; page <= sound.length / PAGE; page++) {
      Path copy = Files.createDirectory(home.resolve("page-" + page));
      Files.write(copy.resolve(Database.FILE), sound);
      spoil(copy, page);
      try (Desk desk = new Desk(copy, Abacus.realTime())) {
        desk.kernel.paused();
        Run<?, ?> run = count(start(desk), 7);
        assertThat(run.suspend()).as("page %d: %s", page, desk.kernel.scribe().trouble()).isTrue();
        assertThat(desk.kernel.resume(run.pid().orElseThrow(), _ -> {}).tally().score())
            .isEqualTo(7);
        assertThat(desk.kernel.takeNotice().isPresent()).isEqualTo(!keptIn(copy).isEmpty());
      }
      Path holder = keptIn(copy).stream().findFirst().orElse(copy.resolve(Database.FILE));
      assertThat(holder).as("page %d", page).content(ISO_8859_1).contains(RUBBISH);
    }
  }

  @Test
  void aLostIndexOrPlayerCostsNoGame() throws IOException {
    int[] pages = {rootOf("runs_by_state"), rootOf("players")};
    for (int page : pages) {
      spoil(home, page);
    }
    try (Desk desk = new Desk(home, Abacus.realTime())) {
      assertThat(desk.kernel.paused()).hasSize(GAMES);
      assertThat(desk.kernel.takeNotice()).get().asString().contains("has been mended");
      assertThat(desk.kernel.resume(GAMES - 1, _ -> {}).tally().score()).isEqualTo(3);
      Run<?, ?> next = start(desk);
      next.suspend();
      assertThat(next.pid()).contains((long) GAMES);
    }
    assertThat(Sqlite.ask(home, "PRAGMA integrity_check")).isEqualTo("ok");
  }

  @Test
  void theGamesOnBothSidesOfALostPageSurvive() throws IOException {
    String leaves = "SELECT pageno FROM dbstat WHERE name = 'runs' AND pagetype = 'leaf'";
    spoil(home, Integer.parseInt(Sqlite.ask(home, leaves + " ORDER BY path LIMIT 1 OFFSET 1")));
    try (Desk desk = new Desk(home, Abacus.realTime())) {
      assertThat(desk.kernel.paused())
          .extracting(Summary::pid)
          .contains(0L, GAMES - 1L)
          .hasSizeLessThan(GAMES);
    }
    assertThat(Sqlite.ask(home, "PRAGMA foreign_key_check")).isEmpty();
  }

  @Test
  void aGameInPlayGoesOnWhileAnotherConsoleMends() throws IOException {
    spoil(home, rootOf("settings"));
    try (Desk playing = new Desk(home, Abacus.realTime());
        Desk mending = new Desk(home, Abacus.realTime())) {
      Run<?, ?> run = count(start(playing), 2);
      run.rest();
      assertThat(mending.store.settings(1)).isEmpty();
      assertThat(keptIn(home)).hasSize(1);
      assertThat(count(run, 2).suspend()).isTrue();
      assertThat(mending.kernel.resume(GAMES, _ -> {}).tally().score()).isEqualTo(4);
    }
  }

  @Test
  void aMendingThatWasCutShortIsFinishedBeforeTheNextWrite() throws IOException {
    Sqlite.script(home, "PRAGMA application_id = 1");
    Files.writeString(home.resolve("mending.db"), "half done");
    try (Desk desk = new Desk(home, Abacus.realTime())) {
      assertThat(start(desk).suspend()).isTrue();
      assertThat(desk.kernel.paused()).hasSize(GAMES + 1);
    }
    assertThat(Sqlite.ask(home, "PRAGMA application_id")).isEqualTo("0");
  }

  @Test
  void aGameFromAFileThatWasSetAsideWritesOverNoNewOne() throws IOException {
    try (Desk earlier = new Desk(home.resolve("new"), Abacus.realTime());
        Desk later = new Desk(home.resolve("new"), Abacus.realTime())) {
      Run<?, ?> stale = start(earlier);
      stale.rest();
      Sqlite.script(home.resolve("new"), "PRAGMA wal_checkpoint(TRUNCATE)");
      spoil(home.resolve("new"), 1);
      count(start(later), 1).suspend();
      count(stale, 5).suspend();
      assertThat(stale.isSuperseded()).isTrue();
      assertThat(earlier.kernel.paused())
          .extracting(run -> run.tally().score())
          .containsExactly(1L);
    }
  }
}

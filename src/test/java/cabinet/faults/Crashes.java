package cabinet.faults;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import cabinet.faults.Victim.Activity;
import cabinet.kernel.KernelStorage;
import cabinet.storage.DataFolder;
import cabinet.storage.Storage;
import cabinet.storage.sqlite.SqliteStorage;
import cabinet.testing.Programs;
import cabinet.testing.Sqlite;
import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** Kills {@link Victim}s with SIGKILL at seeded moments, and checks the saves after each. */
final class Crashes {
  private static final int OLD_RUNS = 30_000;

  /** How many kills fell in each state of the victim. */
  final Map<String, Integer> moments = new TreeMap<>();

  long mostMillisLost;

  private final Path scratch;
  private final Random random;
  private final Ledger ledger = new Ledger();

  Crashes(Path scratch, long seed) {
    this.scratch = scratch;
    random = new Random(seed);
  }

  Crashes inflict(int kills) throws IOException, InterruptedException {
    List<Activity> activities = List.of(Activity.values());
    for (int i = 0; i < kills; i++) {
      Activity activity = activities.get(i % activities.size());
      moments.merge(
          activity == Activity.MIGRATE ? killMigration() : killPlay(activity), 1, Integer::sum);
    }
    return this;
  }

  private String killPlay(Activity activity) throws IOException, InterruptedException {
    Path home = scratch.resolve("saves");
    List<String> shown = kill(home, activity, activity == Activity.PLAY ? 2500 : 400);
    shown.forEach(ledger::note);
    try (Storage store = new SqliteStorage(new DataFolder(home))) {
      mostMillisLost = Math.max(mostMillisLost, ledger.audit(Victim.kernel(store)));
      assertIsWhole(store, home);
    }
    return "after '" + shown.getLast().split(" ", -1)[0] + "'";
  }

  private String killMigration() throws IOException, InterruptedException {
    Path home = Files.createTempDirectory(scratch, "old");
    Sqlite.script(
        home,
        "PRAGMA journal_mode = WAL; PRAGMA user_version = 1;"
            + Files.readString(
                Path.of("src/main/resources/cabinet/storage/sqlite/database/1-runs.sql"))
            + """
            WITH RECURSIVE pids (pid) AS (SELECT 1 UNION ALL SELECT pid + 1 FROM pids LIMIT %d)
            INSERT INTO runs (player, pid, game, table_key, table_label, state, holder, started_at)
            SELECT 1, pid, 'snake', '', '', 'LOST', '', 0 FROM pids\
            """
                .formatted(OLD_RUNS));
    kill(home, Activity.MIGRATE, 700);
    String found = Sqlite.ask(home, "PRAGMA user_version");
    try (Storage store = new SqliteStorage(new DataFolder(home))) {
      assertThat(store.runs().finished(KernelStorage.LOCAL_PLAYER)).hasSize(OLD_RUNS);
      assertIsWhole(store, home);
    }
    assertThat(found).as("all steps or none").isIn("1", Sqlite.ask(home, "PRAGMA user_version"));
    Files.delete(home.resolve("cabinet.db"));
    return found.equals("1") ? "before a migration's commit" : "after a migration's commit";
  }

  private static void assertIsWhole(Storage store, Path home) {
    assertThat(store.settings().takeNotice(KernelStorage.LOCAL_PLAYER)).isEmpty();
    assertThat(Sqlite.ask(home, "PRAGMA integrity_check")).isEqualTo("ok");
  }

  /**
   * Starts a victim, kills it within so many milliseconds of its beginning, and gives its lines.
   */
  private List<String> kill(Path home, Activity activity, int within)
      throws IOException, InterruptedException {
    Path lib = Programs.buildFolder().resolve("lib");
    Process victim =
        new ProcessBuilder(
                lib + "/runtime/bin/java",
                "@" + lib + "/jvm.options",
                "-XX:AOTCache=" + lib + "/jvm.aot",
                "-Dorg.sqlite.lib.path=" + lib + "/native",
                "-cp",
                lib + "/cabinet.jar" + File.pathSeparator + System.getProperty("java.class.path"),
                Victim.class.getName(),
                home.toString(),
                activity.name(),
                "" + random.nextLong())
            .redirectErrorStream(true)
            .start();
    try (BufferedReader out = victim.inputReader(UTF_8)) {
      List<String> lines = new ArrayList<>();
      for (String line = out.readLine(); !Victim.BEGUN.equals(line); line = out.readLine()) {
        assertThat(line).as("The victim ended early: %s", lines).isNotNull();
        lines.add(line);
      }
      // A process's handle sends the signal alone, and leaves its last lines to be read.
      CompletableFuture.delayedExecutor(random.nextInt(within), TimeUnit.MILLISECONDS)
          .execute(victim.toHandle()::destroyForcibly);
      out.lines().filter(line -> !line.equals(Victim.BEGUN)).forEach(lines::add);
      assertThat(victim.waitFor()).as("%s", lines).isEqualTo(128 + 9);
      return lines;
    } finally {
      victim.destroyForcibly();
    }
  }
}

package cabinet.storage.sqlite;

import static java.util.stream.Collectors.joining;

import cabinet.api.Refusal;
import cabinet.engine.recording.Recording;
import cabinet.kernel.Kernel;
import cabinet.kernel.Summary;
import cabinet.kernel.saving.Lease;
import cabinet.kernel.saving.RunStore;
import cabinet.storage.sqlite.database.Database;
import cabinet.storage.sqlite.database.Metadata;
import cabinet.storage.sqlite.database.Notices;
import java.io.Writer;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** The table of runs, and the tables of their recordings. */
record SqliteRunStore(Database database, RunWriter.RecordKeeper keeper) implements RunStore {
  /** What a row costs beyond its data, with its index. */
  private static final int ROW_BYTES = 24;

  @Override
  public void write(Consumer<Writer> writes) {
    boolean milestone =
        database.write(sql -> {
          RunWriter writer = new RunWriter(sql, keeper);
          writes.accept(writer);
          return writer.hasMilestone();
        });
    if (milestone) {
      database.checkpoint();
    }
  }

  @Override
  public List<Summary> paused(long player) {
    return runs("player = ? AND state = 'PLAYING' ORDER BY pid", player);
  }

  @Override
  public int countPaused(long player) {
    return count(player, "PLAYING");
  }

  @Override
  public List<Summary> unfinished(long player, String game) {
    return runs("player = ? AND state IN ('PLAYING', 'KILLED') AND game = ?", player, game);
  }

  @Override
  public List<Summary> finished(long player) {
    return runs(
        "player = ? AND state IN ('WON', 'LOST') ORDER BY played_order DESC, pid DESC", player);
  }

  @Override
  public Optional<Summary> find(long player, long pid) {
    return runs("player = ? AND pid = ? AND state <> 'KILLED'", player, pid).stream().findFirst();
  }

  @Override
  public Optional<byte[]> preview(long player, long pid) {
    return database.read(sql ->
        sql.first(
            "SELECT data FROM previews JOIN runs ON run = id WHERE player = ? AND pid = ? AND length(data) > 0",
            row -> row.getBytes(1),
            player,
            pid));
  }

  @Override
  public Optional<Lease> lease(long player, long pid) {
    return database.write(sql ->
        sql.first(
            """
            UPDATE runs SET epoch = epoch + 1, holder = ?
            WHERE player = ? AND pid = ? AND state = 'PLAYING' RETURNING id, started_at, epoch\
            """,
            row ->
                new Lease(
                    Metadata.of(sql).generation(),
                    row.getLong(1),
                    row.getLong(2),
                    pid,
                    row.getLong(3)),
            LeaseHolder.SELF,
            player,
            pid));
  }

  @Override
  public Recording recording(long player, long pid) {
    return new SqliteRecording(
        database,
        database
            .read(sql ->
                sql.first(
                    "SELECT id FROM runs WHERE player = ? AND pid = ?",
                    row -> row.getLong(1),
                    player,
                    pid))
            .orElseThrow(() -> new Refusal("There is no game " + pid + ".")));
  }

  @Override
  public void relabel(long player, long pid, UnaryOperator<String> change) {
    database.write(sql ->
        sql.texts("SELECT table_label FROM runs WHERE player = ? AND pid = ?", player, pid).stream()
            .mapToInt(label ->
                sql.update(
                    "UPDATE runs SET table_label = ? WHERE player = ? AND pid = ?",
                    change.apply(label),
                    player,
                    pid))
            .sum());
  }

  @Override
  public boolean kill(long player, long pid) {
    return database.writeForGood(sql -> {
      int killed =
          sql.update(
              """
              UPDATE runs SET state = 'KILLED', epoch = epoch + 1, holder = '', kill_order = 1 +
                (SELECT coalesce(max(kill_order), 0) FROM runs WHERE player = ?1 AND state = 'KILLED')
              WHERE player = ?1 AND pid = ?2 AND state = 'PLAYING'\
              """,
              player,
              pid);
      new Pruner(sql).dropKills(player, Kernel.KILLS_KEPT);
      return killed == 1;
    });
  }

  @Override
  public boolean name(long player, long pid, String name) {
    return 1
        == database.write(sql ->
            sql.update("UPDATE runs SET name = ? WHERE player = ? AND pid = ?", name, player, pid));
  }

  /** A backup may have the run from before it finished, so its state is checked here alone. */
  @Override
  public boolean erase(long player, long pid) {
    return !runs("player = ? AND pid = ? AND state IN ('WON', 'LOST')", player, pid).isEmpty()
        && 1
            == database.writeForGood(
                sql -> sql.update("DELETE FROM runs WHERE player = ? AND pid = ?", player, pid));
  }

  @Override
  public int countKilled(long player) {
    return count(player, "KILLED");
  }

  /** The automatic backups have been told of the kill, so they are told of this too. */
  @Override
  public Optional<Long> revive(long player) {
    return runs("player = ? AND state = 'KILLED' ORDER BY kill_order DESC LIMIT 1", player).stream()
        .map(Summary::pid)
        .findFirst()
        .filter(pid ->
            1
                == database.writeForGood(sql ->
                    sql.update(
                        "UPDATE runs SET state = 'PLAYING', kill_order = NULL WHERE player = ? AND pid = ? AND state = 'KILLED'",
                        player,
                        pid)));
  }

  @Override
  public long storageOf(long player) {
    String eachTable =
        Pruner.RECORDING_TABLES.stream()
            .map(table ->
                "(SELECT total(length(data) + "
                    + ROW_BYTES
                    + ") FROM "
                    + table
                    + " WHERE run = id)")
            .collect(joining(" + "));
    return database.read(sql ->
        sql.number(
            "SELECT total(" + 8 * ROW_BYTES + " + " + eachTable + ") FROM runs WHERE player = ?",
            player));
  }

  @Override
  public void slim(long player) {
    database.write(sql -> {
      if (new Pruner(sql).dropKills(player, 0) > 0) {
        new Notices(sql)
            .post(
                player,
                "To make room, your ended games have been erased, and cannot be brought back.");
      }
      new Pruner(sql).dropRecordings(player, 0);
      return sql;
    });
  }

  private List<Summary> runs(String condition, Object... values) {
    return new Summaries(database).from("runs WHERE " + condition, values);
  }

  private int count(long player, String state) {
    return database.read(sql ->
        (int)
            sql.number("SELECT count(*) FROM runs WHERE player = ? AND state = ?", player, state));
  }
}

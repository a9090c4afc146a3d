package cabinet.storage.sqlite;

import cabinet.accounts.AccountStore;
import cabinet.api.Outcome;
import cabinet.api.Refusal;
import cabinet.engine.recording.Ranking;
import cabinet.engine.recording.Recording;
import cabinet.engine.recording.Tally;
import cabinet.kernel.Kernel;
import cabinet.kernel.Summary;
import cabinet.kernel.ranking.TableKey;
import cabinet.kernel.saving.Lease;
import cabinet.kernel.saving.RunStore;
import cabinet.learning.PupilStore;
import cabinet.storage.DataFolder;
import cabinet.storage.sqlite.database.Database;
import cabinet.storage.sqlite.database.Metadata;
import cabinet.storage.sqlite.database.Notices;
import cabinet.storage.sqlite.database.Schema;
import cabinet.storage.sqlite.database.Sql;
import java.io.Writer;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** The kernel's store, in one SQLite file. Making one is free: the file opens at the first call. */
public final class SqliteStorage implements RunStore {
  private static final String SUMMARY =
      """
      SELECT player, pid, game, rules, table_key, table_label, ticks, played_ms, score, state,
        ranking, played_at, holder, recorded, (SELECT name FROM players WHERE players.id = player),
        seal IS expected
      """;

  private static final String RANKED =
      "game = ?1 AND state IN ('WON', 'LOST') AND ranking = 'RANKED' ";

  /** Of equal scores the quicker, and then the earlier, leads. */
  static final String MERIT = "score DESC, played_ms, id";

  private final Database database;

  public SqliteStorage(DataFolder folder) {
    database = new Database(folder, Schema.CURRENT);
  }

  @Override
  public void write(Consumer<Writer> writes) {
    boolean milestone =
        database.write(sql -> {
          RunWriter writer = new RunWriter(sql);
          writes.accept(writer);
          return writer.hasMilestone();
        });
    if (milestone) {
      database.checkpoint();
    }
  }

  @Override
  public List<Summary> paused(long player) {
    return summaries("FROM runs WHERE player = ? AND state = 'PLAYING' ORDER BY pid", player);
  }

  @Override
  public List<Summary> unfinished(long player, String game) {
    return summaries(
        "FROM runs WHERE player = ? AND state IN ('PLAYING', 'KILLED') AND game = ?", player, game);
  }

  @Override
  public int countPaused(long player) {
    return database.read(sql ->
        (int)
            sql.number("SELECT count(*) FROM runs WHERE player = ? AND state = 'PLAYING'", player));
  }

  @Override
  public List<Summary> finished(long player) {
    return summaries(
        "FROM runs WHERE player = ? AND state IN ('WON', 'LOST') ORDER BY played_order DESC, pid DESC",
        player);
  }

  @Override
  public List<Summary> best(String game, int places) {
    return summaries(placings(""), game, places);
  }

  @Override
  public List<Summary> best(String game, int places, long player) {
    return summaries(placings("AND player = ?3"), game, places, player);
  }

  @Override
  public List<Summary> rivals(Summary run, int places, boolean ownOnly) {
    return summaries(
        "FROM runs WHERE "
            + RANKED
            + "AND rules = ?3 AND table_key = ?4 AND (player = ?5 OR NOT ?6) ORDER BY "
            + MERIT
            + " LIMIT ?2",
        run.game(),
        places,
        run.rules(),
        run.table().key(),
        run.player(),
        ownOnly ? 1 : 0);
  }

  /** The first places of each table. Finding the tables takes a look at every ranked run. */
  private static String placings(String among) {
    String ranked = RANKED + among;
    return "FROM (SELECT DISTINCT rules AS its_rules, table_key AS its_key FROM runs WHERE "
        + ranked
        + ") JOIN runs ON id IN ("
        + "SELECT id FROM runs WHERE "
        + ranked
        + " AND rules = its_rules AND table_key = its_key ORDER BY "
        + MERIT
        + " LIMIT ?2) ORDER BY rules DESC, table_key, "
        + MERIT;
  }

  @Override
  public AccountStore accounts() {
    return new SqliteAccountStore(database);
  }

  @Override
  public Optional<Summary> find(long player, long pid) {
    return summaries("FROM runs WHERE player = ? AND pid = ? AND state <> 'KILLED'", player, pid)
        .stream()
        .findFirst();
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
  public boolean kill(long player, long pid) {
    return database.writeForGood(sql -> {
      int killed =
          sql.update(
              """
              UPDATE runs SET state = 'KILLED', epoch = epoch + 1, holder = '', kill_order =
                1 + (SELECT coalesce(max(kill_order), 0) FROM runs WHERE player = ?1 AND state = 'KILLED')
              WHERE player = ?1 AND pid = ?2 AND state = 'PLAYING'\
              """,
              player,
              pid);
      new Pruner(sql).dropKills(player, Kernel.KILLS_KEPT);
      return killed == 1;
    });
  }

  @Override
  public int countKilled(long player) {
    return database.read(sql ->
        (int)
            sql.number("SELECT count(*) FROM runs WHERE player = ? AND state = 'KILLED'", player));
  }

  @Override
  public Optional<Long> revive(long player) {
    return database.write(sql ->
        sql.first(
            """
            UPDATE runs SET state = 'PLAYING', kill_order = NULL WHERE id = (
              SELECT id FROM runs WHERE player = ? AND state = 'KILLED' ORDER BY kill_order DESC LIMIT 1)
            RETURNING pid\
            """,
            row -> row.getLong(1),
            player));
  }

  @Override
  public PupilStore register(long player) {
    return new SqlitePupilStore(database, player);
  }

  @Override
  public Map<String, String> settings(long player) {
    return database
        .read(sql ->
            sql.list(
                "SELECT name, value FROM settings WHERE player = ?",
                row -> Map.entry(row.getString(1), row.getString(2)),
                player))
        .stream()
        .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
  }

  @Override
  public void remember(long player, String name, String value) {
    database.write(sql ->
        sql.update(
            "INSERT OR REPLACE INTO settings (player, name, value) VALUES (?, ?, ?)",
            player,
            name,
            value));
  }

  @Override
  public Optional<String> takeNotice(long player) {
    if (!database.hasBeenOpened()
        || database.read(sql -> new Notices(sql).find(player)).isEmpty()) {
      return Optional.empty();
    }
    return database.write(sql -> new Notices(sql).take(player));
  }

  @Override
  public boolean inspect(Depth depth) {
    return database.inspect(depth);
  }

  @Override
  public void upgrade() {
    database.upgrade();
  }

  @Override
  public void pin() {
    database.pin();
  }

  @Override
  public void backUpIfDue() {
    database.backUpIfDue();
  }

  @Override
  public void close() {
    database.close();
  }

  private List<Summary> summaries(String from, Object... values) {
    return database.read(sql -> sql.list(SUMMARY + from, SqliteStorage::summary, values));
  }

  private static Summary summary(ResultSet row) throws SQLException {
    Sql.requireSealed(row, 16);
    String holder = row.getString(13);
    return new Summary(
        row.getLong(1),
        row.getLong(2),
        row.getString(3),
        row.getInt(4),
        new TableKey(row.getString(5), row.getString(6)),
        new Tally(
            row.getLong(7),
            row.getLong(8),
            row.getLong(9),
            row.getString(10).equals("KILLED")
                ? Outcome.PLAYING
                : Outcome.valueOf(row.getString(10)),
            Ranking.valueOf(row.getString(11))),
        Instant.ofEpochMilli(row.getLong(12)),
        !holder.isEmpty() && LeaseHolder.isAlive(holder),
        row.getBoolean(14),
        Objects.requireNonNullElse(row.getString(15), ""));
  }
}

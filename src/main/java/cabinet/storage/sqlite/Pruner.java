package cabinet.storage.sqlite;

import cabinet.kernel.ranking.Scores;
import cabinet.storage.sqlite.database.Sql;
import java.util.List;

/**
 * Drops the recordings that nobody is likely to want. Results are never dropped, nor paused games.
 */
public record Pruner(Sql sql) {
  static final int LATEST_KEPT = 50;

  public static final List<String> RECORDING_TABLES =
      List.of("setups", "parts", "snapshots", "moves", "previews");

  /**
   * Keeps so many of a player's latest finished runs, and every one that has a place in its table.
   */
  void dropRecordings(long player, int latestKept) {
    List<Long> spare =
        sql.list(
            """
            SELECT id FROM (
              SELECT * FROM runs INDEXED BY runs_recorded
              WHERE player = ?1 AND state IN ('WON', 'LOST') AND recorded
              ORDER BY played_order DESC, id DESC LIMIT -1 OFFSET ?2) AS old
            WHERE ranking <> 'RANKED' OR id NOT IN (
              SELECT id FROM runs
              WHERE game = old.game AND rules = old.rules AND table_key = old.table_key
                AND %s ORDER BY %s LIMIT ?3)\
            """
                .formatted(SqliteScoreStore.PLACED, SqliteScoreStore.MERIT),
            row -> row.getLong(1),
            player,
            latestKept,
            Scores.PLACES);
    for (long id : spare) {
      RECORDING_TABLES.forEach(table -> sql.update("DELETE FROM " + table + " WHERE run = ?", id));
      sql.update("UPDATE runs SET recorded = 0 WHERE id = ?", id);
    }
  }

  /** Keeps only so many of the latest kills, to be undone. Says how many went. */
  int dropKills(long player, int kept) {
    return sql.update(
        """
        DELETE FROM runs WHERE id IN (
          SELECT id FROM runs WHERE player = ? AND state = 'KILLED' ORDER BY kill_order DESC LIMIT -1 OFFSET ?)\
        """,
        player,
        kept);
  }
}

package cabinet.store;

import cabinet.kernel.Kernel;
import java.util.List;

/**
 * Drops the recordings that nobody is likely to want. Results are never dropped, nor paused games.
 */
record Pruner(Sql sql) {
  static final int LATEST_KEPT = 50;
  static final int KILLS_KEPT = 100;

  /** Keeps the player's latest finished runs, and every one that has a place in its table. */
  void afterFinishing(long run) {
    List<Long> spare =
        sql.list(
            """
            SELECT id FROM (
              SELECT * FROM runs INDEXED BY runs_recorded
              WHERE player = (SELECT player FROM runs WHERE id = ?1) AND state IN ('WON', 'LOST') AND recorded
              ORDER BY played_at DESC, id DESC LIMIT -1 OFFSET ?2) AS old
            WHERE ranking <> 'RANKED' OR id NOT IN (
              SELECT id FROM runs
              WHERE game = old.game AND rules = old.rules AND table_key = old.table_key
                AND state IN ('WON', 'LOST') AND ranking = 'RANKED'
              ORDER BY score DESC, played_ms, id LIMIT ?3)\
            """,
            row -> row.getLong(1),
            run,
            LATEST_KEPT,
            Kernel.PLACES);
    for (long id : spare) {
      for (String table : List.of("setups", "parts", "snapshots", "moves", "previews")) {
        sql.update("DELETE FROM " + table + " WHERE run = ?", id);
      }
      sql.update("UPDATE runs SET recorded = 0 WHERE id = ?", id);
    }
  }

  /** Only the latest kills can be undone. */
  void afterKilling(long player) {
    sql.update(
        """
        DELETE FROM runs WHERE id IN (
          SELECT id FROM runs WHERE player = ? AND state = 'KILLED' ORDER BY kill_order DESC LIMIT -1 OFFSET ?)\
        """,
        player,
        KILLS_KEPT);
  }
}

package cabinet.storage.sqlite.repair;

import cabinet.kernel.KernelStorage;
import cabinet.storage.sqlite.database.Counts;
import cabinet.storage.sqlite.database.Schema;
import cabinet.storage.sqlite.database.Sql;

/** Makes the rows that a repair has gathered fit together again. */
record Reconciliation(Sql sql) {
  /** Makes again the owners whose rows were lost, since so much hangs on them. Says how many. */
  int replaceOwners() {
    int players =
        sql.update(
            """
            INSERT OR IGNORE INTO players (id, name, standing)
            SELECT player, 'player-' || player, iif(max(banned), 'BANNED', 'MEMBER') FROM (
              SELECT player, banned FROM credentials
              UNION SELECT player, 0 FROM runs UNION SELECT player, 0 FROM pupils)
            WHERE player <> ?1 GROUP BY player\
            """,
            KernelStorage.LOCAL_PLAYER);
    sql.update(
        "INSERT OR IGNORE INTO players (id, name) VALUES (?, 'local')", KernelStorage.LOCAL_PLAYER);
    // Answers that no run leads to go to the folder's owner, who may see everybody's.
    return players
        + sql.update(
            """
            INSERT OR IGNORE INTO pupils (id, player, key, name, folded_name, age, enrolled_at)
            SELECT pupil, coalesce((
                SELECT player FROM enrolments JOIN runs ON id = run WHERE pupil = owners.pupil), ?),
              random(), 'Pupil ' || pupil, 'pupil ' || pupil, 9, 0
            FROM (SELECT DISTINCT pupil FROM answers) AS owners\
            """,
            KernelStorage.LOCAL_PLAYER);
  }

  /** A paused game needs only a snapshot to go on. A result needs nothing. */
  void dropWhatCannotBeUsed() {
    sql.script(
        """
        DELETE FROM runs WHERE state IN ('PLAYING', 'KILLED') AND id NOT IN (SELECT run FROM snapshots);
        UPDATE runs SET recorded = 0 WHERE recorded AND id NOT IN (SELECT run FROM snapshots);
        INSERT OR IGNORE INTO setups (run, data) SELECT id, x'' FROM runs WHERE recorded;
        UPDATE players SET next_pid = max(next_pid, (
          SELECT coalesce(max(pid) + 1, 0) FROM runs WHERE player = players.id))\
        """);
  }

  /** How many runs have left something behind, but are not there. */
  long countOrphanedRuns() {
    return sql.number(
        "SELECT count(*) FROM (SELECT run FROM setups UNION SELECT run FROM snapshots) WHERE run NOT IN (SELECT id FROM runs)");
  }

  void dropOrphans() {
    for (String table : Schema.tablesOf(sql)) {
      sql.texts(
              "SELECT \"from\" || ' NOT IN (SELECT id FROM ' || \"table\" || ')' FROM pragma_foreign_key_list(?)",
              table)
          .forEach(orphaned -> sql.script("DELETE FROM " + table + " WHERE " + orphaned));
    }
  }

  /** Gives the database a true account of itself, under a new lineage if its own is lost. */
  Counts recount() {
    Counts counts = Counts.of(sql);
    sql.script(
        "INSERT OR IGNORE INTO metadata (id, lineage, generation, commits, losses, shared, games, answers, sign_ins) VALUES (1, random() >> 8, random() >> 8, 0, 0, 0, 0, 0, 0)");
    sql.update(
        """
        UPDATE metadata SET games = ?, answers = ?, sign_ins = ?,
          commits = max(commits, (SELECT coalesce(max(played_order), 0) FROM runs))\
        """,
        counts.games(),
        counts.answers(),
        counts.signIns());
    return counts;
  }
}

package cabinet.storage.sqlite.repair;

import cabinet.storage.sqlite.Pruner;
import cabinet.storage.sqlite.database.DatabaseFile;
import cabinet.storage.sqlite.database.Notices;
import cabinet.storage.sqlite.database.Sql;
import java.nio.file.Path;
import java.util.List;

/** Adds what a salvaged database lacks from an automatic backup. What was salvaged is newer. */
record BackupMerge(Sql sql) {
  private static final List<String> WHOLE_TABLES =
      List.of("metadata", "players", "credentials", "secrets", "daily_tries", "pupils", "answers");

  /** Returns how many games went back to how the backup has them. */
  long from(Path backup) {
    sql.update("ATTACH ? AS old", DatabaseFile.uriOf(backup.toUri()) + "?mode=ro");
    WHOLE_TABLES.forEach(table -> copy(table, "true"));
    copy("settings", "name <> '" + Notices.SETTING + "'");
    // A summary and a recording from different times might not fit, so such a run is taken whole.
    sql.script(
        """
        CREATE TEMP TABLE taken AS SELECT id FROM old.runs WHERE state <> 'KILLED' AND id NOT IN (
          SELECT id FROM main.runs WHERE state <> 'PLAYING' OR id IN (SELECT run FROM main.snapshots));
        DELETE FROM main.runs WHERE id IN taken\
        """);
    Pruner.RECORDING_TABLES.forEach(
        table -> sql.script("DELETE FROM main." + table + " WHERE run IN taken"));
    copy("runs", "id IN taken");
    copy("enrolments", "true");
    String recorded = "run IN (SELECT id FROM main.runs WHERE recorded)";
    copy("setups", recorded);
    copy("parts", recorded);
    for (String table : List.of("snapshots", "moves", "previews")) {
      copy(
          table,
          "run IN (SELECT id FROM main.runs AS now JOIN old.runs USING (id, epoch, played_order) WHERE now.recorded)");
    }
    long taken = sql.number("SELECT count(*) FROM main.runs WHERE id IN taken");
    sql.script("DROP TABLE taken; DETACH old");
    return taken;
  }

  private void copy(String table, String condition) {
    String columns = TableShape.of(sql, table).writable();
    sql.script(
        "INSERT OR IGNORE INTO main."
            + table
            + " ("
            + columns
            + ") SELECT "
            + columns
            + " FROM old."
            + table
            + " WHERE "
            + condition);
  }
}

package cabinet.store;

import static java.util.Collections.nCopies;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import org.sqlite.SQLiteErrorCode;

/**
 * Copies what can still be read of a damaged database into a fresh one with the same tables. Rows
 * keep their ids, so that consoles which are playing meanwhile can go on.
 */
record Salvage(Sql damaged, Sql fresh) {
  void run() {
    // In the order of their making, a table comes after those that it refers to.
    List<String> tables =
        fresh.list(
            "SELECT name FROM sqlite_schema WHERE type = 'table' AND name <> 'sqlite_sequence' ORDER BY rowid",
            row -> row.getString(1));
    fresh.script("DELETE FROM sqlite_sequence");
    copy("sqlite_sequence");
    tables.forEach(this::copy);
    // Many rows hang on each player's one, which is easy to make again.
    fresh.script(
        """
        INSERT OR IGNORE INTO players (id, name) SELECT player, 'player-' || player FROM runs;
        UPDATE players SET next_pid =
          max(next_pid, (SELECT coalesce(max(pid) + 1, 0) FROM runs WHERE player = players.id));
        """);
    tables.forEach(this::dropOrphans);
  }

  /** A scan stops at a damaged page, so what lies beyond one is read from the other end. */
  private void copy(String table) {
    List<String> key =
        fresh.number("SELECT wr FROM pragma_table_list(?)", table) == 0
            ? List.of("rowid")
            : fresh.list(
                "SELECT name FROM pragma_table_info(?) WHERE pk > 0 ORDER BY pk",
                row -> row.getString(1),
                table);
    if (!scan(table, String.join(", ", key))) {
      scan(table, String.join(" DESC, ", key) + " DESC");
    }
  }

  /** Says whether the scan reached the table's end. */
  private boolean scan(String table, String order) {
    int columns = (int) fresh.number("SELECT count(*) FROM pragma_table_info(?)", table);
    String insert =
        "REPLACE INTO " + table + " VALUES (" + String.join(", ", nCopies(columns, "?")) + ")";
    try {
      damaged.list(
          "SELECT * FROM " + table + " NOT INDEXED ORDER BY " + order,
          row -> keep(row, columns, insert));
      return true;
    } catch (Sql.Failure failure) {
      if (!failure.isDamage()) {
        throw failure;
      }
      return false;
    }
  }

  /** Says whether the row still had the types that its table demands. */
  private boolean keep(ResultSet row, int columns, String insert) throws SQLException {
    Object[] values = new Object[columns];
    for (int i = 0; i < columns; i++) {
      values[i] = row.getObject(i + 1);
    }
    try {
      return fresh.update(insert, values) > 0;
    } catch (Sql.Failure failure) {
      if (failure.code() != SQLiteErrorCode.SQLITE_CONSTRAINT.code
          && failure.code() != SQLiteErrorCode.SQLITE_MISMATCH.code) {
        throw failure;
      }
      return false;
    }
  }

  private void dropOrphans(String table) {
    fresh
        .list(
            "SELECT \"from\", \"table\" FROM pragma_foreign_key_list(?)",
            row -> row.getString(1) + " NOT IN (SELECT id FROM " + row.getString(2) + ")",
            table)
        .forEach(orphaned -> fresh.script("DELETE FROM " + table + " WHERE " + orphaned));
  }
}

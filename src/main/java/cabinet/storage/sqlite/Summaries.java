package cabinet.storage.sqlite;

import cabinet.api.Outcome;
import cabinet.engine.recording.Ranking;
import cabinet.engine.recording.Tally;
import cabinet.kernel.Summary;
import cabinet.kernel.ranking.TableKey;
import cabinet.storage.sqlite.database.Database;
import cabinet.storage.sqlite.database.Sql;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.Objects;

/** Reads runs' summary rows. */
record Summaries(Database database) {
  private static final String SELECT =
      """
      SELECT player, pid, game, rules, table_key, table_label, ticks, played_ms, score, state,
        ranking, played_at, holder, recorded, (SELECT players.name FROM players WHERE players.id = player),
        seal IS expected, name
      """;

  List<Summary> from(String rest, Object... values) {
    return database.read(sql -> sql.list(SELECT + "FROM " + rest, Summaries::read, values));
  }

  private static Summary read(ResultSet row) throws SQLException {
    Sql.requireSealed(row, 16);
    String state = row.getString(10);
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
            state.equals("KILLED") ? Outcome.PLAYING : Outcome.valueOf(state),
            Ranking.valueOf(row.getString(11))),
        Instant.ofEpochMilli(row.getLong(12)),
        !holder.isEmpty() && LeaseHolder.isAlive(holder),
        row.getBoolean(14),
        Objects.requireNonNullElse(row.getString(15), ""),
        row.getString(17));
  }
}

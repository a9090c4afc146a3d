package cabinet.storage.sqlite;

import cabinet.api.Refusal;
import cabinet.engine.recording.Recording;
import cabinet.engine.recording.Snapshot;
import cabinet.engine.recording.TickCommands;
import cabinet.storage.sqlite.database.Database;
import cabinet.storage.sqlite.database.Sql;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;

/** A run's recording, read from the database a piece at a time. */
record SqliteRecording(Database database, long run) implements Recording {
  @Override
  public byte[] setup() {
    return database
        .read(sql ->
            sql.first(
                "SELECT data, seal IS expected FROM setups WHERE run = ?",
                row -> data(row, 1),
                run))
        .orElseThrow(() -> new Refusal("This run's recording is no longer kept."));
  }

  @Override
  public Map<String, byte[]> parts() {
    return database
        .read(sql ->
            sql.list(
                "SELECT digest, data, seal IS expected FROM parts WHERE run = ?",
                row -> Map.entry(row.getString(1), data(row, 2)),
                run))
        .stream()
        .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
  }

  @Override
  public long firstTick() {
    return database.read(sql -> sql.number("SELECT min(tick) FROM snapshots WHERE run = ?", run));
  }

  @Override
  public Optional<Snapshot> snapshotUpTo(long tick) {
    return database.read(sql ->
        sql.first(
            """
            SELECT tick, format, rules, data, seal IS expected FROM snapshots
            WHERE run = ? AND tick <= ? ORDER BY tick DESC LIMIT 1\
            """,
            SqliteRecording::snapshot,
            run,
            tick));
  }

  @Override
  public List<Snapshot> snapshots(long upTo) {
    return database.read(sql ->
        sql.list(
            "SELECT tick, format, rules, data, seal IS expected FROM snapshots WHERE run = ? AND tick <= ? ORDER BY tick",
            SqliteRecording::snapshot,
            run,
            upTo));
  }

  @Override
  public List<TickCommands> moves(long from, long to) {
    return database.read(sql ->
        sql.list(
            "SELECT tick, data, seal IS expected FROM moves WHERE run = ? AND tick >= ? AND tick < ? ORDER BY tick",
            row -> new TickCommands(row.getLong(1), data(row, 2)),
            run,
            from,
            to));
  }

  private static Snapshot snapshot(ResultSet row) throws SQLException {
    return new Snapshot(row.getLong(1), row.getInt(2), row.getInt(3), data(row, 4));
  }

  /** The data, whose row's seal is in the next column. The driver reads an empty blob as null. */
  private static byte[] data(ResultSet row, int column) throws SQLException {
    Sql.requireSealed(row, column + 1);
    return Objects.requireNonNullElse(row.getBytes(column), new byte[0]);
  }
}

package cabinet.storage.sqlite.database;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteErrorCode;

/** One connection, with each statement prepared once. One thread uses it at a time. */
public final class Sql implements AutoCloseable {
  /** Makes a value of the row that a result is on. */
  public interface Row<T> {
    T read(ResultSet row) throws SQLException;
  }

  /** Carries a database error through code that cannot declare it. */
  public static final class Failure extends RuntimeException {
    private final SQLException error;

    Failure(SQLException error) {
      super(error);
      this.error = error;
    }

    /** Damage that SQLite has not noticed. */
    public static Failure damage() {
      SQLiteErrorCode corrupt = SQLiteErrorCode.SQLITE_CORRUPT;
      return new Failure(new SQLException(corrupt.message, "", corrupt.code));
    }

    /** SQLite's primary result code. */
    public SQLiteErrorCode code() {
      return SQLiteErrorCode.getErrorCode(error.getErrorCode() & 0xff);
    }

    boolean isDamage() {
      return code() == SQLiteErrorCode.SQLITE_CORRUPT || code() == SQLiteErrorCode.SQLITE_NOTADB;
    }

    /** What is wrong with the file's surroundings, if that is the trouble and not its contents. */
    public Optional<String> obstacle() {
      return Optional.ofNullable(
          switch (code()) {
            case SQLITE_FULL -> "The disk is full";
            case SQLITE_IOERR -> "The disk is full or failing";
            case SQLITE_READONLY, SQLITE_CANTOPEN, SQLITE_PERM ->
                "The data folder cannot be written";
            case SQLITE_BUSY, SQLITE_LOCKED, SQLITE_PROTOCOL ->
                "Another program has locked the saves";
            default -> null;
          });
    }
  }

  private final Connection connection;
  private final Map<String, PreparedStatement> prepared = new HashMap<>();

  private final Runnable closed;

  private Sql(Connection connection, Runnable closed) {
    this.connection = connection;
    this.closed = closed;
  }

  static Sql open(String uri, SQLiteConfig config, Runnable closed) {
    config.setGetGeneratedKeys(false);
    try {
      return new Sql(config.createConnection("jdbc:sqlite:" + uri), closed);
    } catch (SQLException e) {
      closed.run();
      throw new Failure(e);
    }
  }

  static Sql inMemory() {
    return open(":memory:", new SQLiteConfig(), () -> {});
  }

  /** Fails as damage unless the row's column, which holds {@code seal IS expected}, is true. */
  public static void requireSealed(ResultSet row, int column) throws SQLException {
    if (!row.getBoolean(column)) {
      throw Failure.damage();
    }
  }

  /** Does the work in one transaction. After a failure the connection must be closed. */
  public <T> T transaction(Supplier<T> work) {
    update("BEGIN IMMEDIATE");
    T result = work.get();
    update("COMMIT");
    return result;
  }

  public List<String> texts(String sql, Object... values) {
    return list(sql, row -> String.valueOf(row.getString(1)), values);
  }

  public <T> List<T> list(String sql, Row<T> reader, @Nullable Object... values) {
    try (ResultSet rows = bind(sql, values).executeQuery()) {
      List<T> found = new ArrayList<>();
      while (rows.next()) {
        found.add(reader.read(rows));
      }
      return found;
    } catch (SQLException e) {
      throw failure(sql, e);
    }
  }

  public <T> Optional<T> first(String sql, Row<T> reader, Object... values) {
    return list(sql, reader, values).stream().findFirst();
  }

  /** The one number that a statement gives. */
  public long number(String sql, Object... values) {
    return list(sql, row -> row.getLong(1), values).getFirst();
  }

  /** Runs a statement, and returns how many rows it changed. */
  public int update(String sql, Object... values) {
    try {
      return bind(sql, values).executeUpdate();
    } catch (SQLException e) {
      throw failure(sql, e);
    }
  }

  /** Runs any number of statements that take no values. */
  public void script(String sql) {
    try (Statement statement = connection.createStatement()) {
      statement.executeUpdate(sql);
    } catch (SQLException e) {
      throw new Failure(e);
    }
  }

  /** Writes a tidy copy of the database, as it stands at one moment, into a new or empty file. */
  public void copyTo(Path file) {
    // The copy would otherwise be made in the same way as its source, which may be in memory.
    update("VACUUM INTO ?", DatabaseFile.uriOf(file.toUri()) + "?vfs=" + DatabaseFile.SYSTEM);
  }

  @Override
  public void close() {
    try {
      connection.close();
    } catch (SQLException e) {
      throw new Failure(e);
    } finally {
      closed.run();
    }
  }

  private PreparedStatement bind(String sql, @Nullable Object... values) throws SQLException {
    PreparedStatement statement = prepared.get(sql);
    if (statement == null) {
      statement = connection.prepareStatement(sql);
      prepared.put(sql, statement);
    }
    for (int i = 0; i < values.length; i++) {
      statement.setObject(i + 1, values[i]);
    }
    return statement;
  }

  /** The driver retires a statement that has failed. */
  private Failure failure(String sql, SQLException error) {
    prepared.remove(sql);
    return new Failure(error);
  }
}

package cabinet.store;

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
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteConnection;
import org.sqlite.SQLiteErrorCode;
import org.sqlite.core.DB;

/** One connection, with each statement prepared once. One thread uses it at a time. */
final class Sql implements AutoCloseable {
  /** Makes a value of the row that a result is on. */
  interface Row<T> {
    T read(ResultSet row) throws SQLException;
  }

  /** Carries a database error through code that cannot declare it. */
  static final class Failure extends RuntimeException {
    private final SQLException error;

    Failure(SQLException error) {
      super(error);
      this.error = error;
    }

    Failure(int code) {
      this(new SQLException(SQLiteErrorCode.getErrorCode(code).message, "", code));
    }

    /** SQLite's primary result code. */
    int code() {
      return error.getErrorCode() & 0xff;
    }

    boolean isDamage() {
      return code() == SQLiteErrorCode.SQLITE_CORRUPT.code
          || code() == SQLiteErrorCode.SQLITE_NOTADB.code;
    }
  }

  private final Connection connection;
  private final Map<String, PreparedStatement> prepared = new HashMap<>();

  private Sql(Connection connection) {
    this.connection = connection;
  }

  static Sql open(Path file, SQLiteConfig config) {
    try {
      // A URI lets a path hold a '?'.
      return new Sql(config.createConnection("jdbc:sqlite:" + file.toUri()));
    } catch (SQLException e) {
      throw new Failure(e);
    }
  }

  <T> List<T> list(String sql, Row<T> reader, Object... values) {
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

  <T> Optional<T> first(String sql, Row<T> reader, Object... values) {
    return list(sql, reader, values).stream().findFirst();
  }

  /** The one number that a statement gives. */
  long number(String sql, Object... values) {
    return list(sql, row -> row.getLong(1), values).getFirst();
  }

  /** Runs a statement, and returns how many rows it changed. */
  int update(String sql, Object... values) {
    try {
      return bind(sql, values).executeUpdate();
    } catch (SQLException e) {
      throw failure(sql, e);
    }
  }

  /** Runs any number of statements that take no values. */
  void script(String sql) {
    try (Statement statement = connection.createStatement()) {
      statement.executeUpdate(sql);
    } catch (SQLException e) {
      throw new Failure(e);
    }
  }

  /** Copies the database page by page, whatever its pages hold. */
  void copyTo(Path file) {
    try {
      require(driver().backup("main", file.toUri().toString(), null));
    } catch (SQLException e) {
      throw new Failure(e);
    }
  }

  /** Takes another file's pages for this database's own, in one transaction. */
  void replaceWith(Path file) {
    try {
      require(driver().restore("main", file.toUri().toString(), null));
    } catch (SQLException e) {
      throw new Failure(e);
    }
  }

  private DB driver() throws SQLException {
    return connection.unwrap(SQLiteConnection.class).getDatabase();
  }

  private static void require(int result) {
    if (result != SQLiteErrorCode.SQLITE_OK.code) {
      throw new Failure(result);
    }
  }

  @Override
  public void close() {
    try {
      connection.close();
    } catch (SQLException e) {
      throw new Failure(e);
    }
  }

  private PreparedStatement bind(String sql, Object... values) throws SQLException {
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

package cabinet.testing;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;

/** A data folder's database, reached without Cabinet. */
public final class Sqlite {
  private Sqlite() {}

  /** The first value that a query gives. */
  public static String ask(Path home, String query) {
    try (Connection connection = open(home);
        Statement statement = connection.createStatement();
        ResultSet rows = statement.executeQuery(query)) {
      return rows.next() ? rows.getString(1) : "";
    } catch (SQLException e) {
      throw new AssertionError(e);
    }
  }

  public static void script(Path home, String statements) {
    try (Connection connection = open(home);
        Statement statement = connection.createStatement()) {
      statement.executeUpdate(statements);
    } catch (SQLException e) {
      throw new AssertionError(e);
    }
  }

  private static Connection open(Path home) throws SQLException {
    return DriverManager.getConnection("jdbc:sqlite:" + home.resolve("cabinet.db"));
  }
}

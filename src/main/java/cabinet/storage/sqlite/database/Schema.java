package cabinet.storage.sqlite.database;

import cabinet.api.Text;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The database's tables, as the steps that build them. A released step never changes. */
public final class Schema {
  public static final Schema CURRENT =
      new Schema(
          List.of("1-runs.sql", "2-learning.sql", "3-pruning.sql", "4-hosting.sql", "5-seals.sql"));

  /** The earliest version that a release has stored, and the last whose rows have no seals. */
  public static final int UNSEALED = 4;

  private static final String ENTRIES =
      "SELECT type || ' ' || name || ' ' || tbl_name || ' ' || coalesce(sql, '') FROM sqlite_schema";

  private final List<String> steps;
  private final Map<Integer, List<String>> entries = new ConcurrentHashMap<>();

  private Schema(List<String> steps) {
    this.steps = steps;
  }

  /** The schema of the version after this one. */
  Schema then(String step) {
    return new Schema(Stream.concat(steps.stream(), Stream.of(step)).toList());
  }

  public int version() {
    return steps.size();
  }

  /** How many steps the database says that it has taken. */
  public static int versionOf(Sql sql) {
    return (int) sql.number("PRAGMA user_version");
  }

  /** The database's own tables. One comes after those that it refers to. */
  public static List<String> tablesOf(Sql sql) {
    return sql.texts(
        "SELECT name FROM main.sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%' ORDER BY rowid");
  }

  /** Takes the steps that are missing up to a version: all of them, or none. */
  public void migrate(Sql sql, int target) {
    // A table that is rebuilt must not take the rows that refer to it along.
    sql.script("PRAGMA foreign_keys = OFF");
    sql.transaction(() -> {
      for (int version = versionOf(sql); version < target; version++) {
        sql.script(Text.resource(Schema.class, steps.get(version)));
        sql.script("PRAGMA user_version = " + (version + 1));
      }
      return sql;
    });
  }

  /** Whether the database has every table, index and trigger of a version, to the letter. */
  public boolean matches(Sql sql, int version) {
    return version >= 1
        && version <= version()
        && sql.texts(ENTRIES).containsAll(entries.computeIfAbsent(version, this::entriesOf));
  }

  /** Whether a later release made the database, which a flipped bit of its number can mimic. */
  public boolean isOlderThan(Sql sql) {
    int claimed = versionOf(sql);
    return claimed > version()
        && IntStream.rangeClosed(UNSEALED, version())
            .noneMatch(known -> Integer.bitCount(claimed ^ known) == 1 && isExactly(sql, known));
  }

  private boolean isExactly(Sql sql, int version) {
    return matches(sql, version) && sql.texts(ENTRIES).size() == entriesOf(version).size();
  }

  private List<String> entriesOf(int version) {
    try (Sql blank = Sql.inMemory()) {
      migrate(blank, version);
      return blank.texts(ENTRIES);
    }
  }
}

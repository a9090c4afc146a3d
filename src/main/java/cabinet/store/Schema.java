package cabinet.store;

import cabinet.api.Text;
import java.util.List;

/** The database's tables, as the steps that build them. A released step never changes. */
final class Schema {
  static final List<String> MIGRATIONS =
      List.of("1-runs.sql", "2-learning.sql", "3-pruning.sql", "4-hosting.sql");

  private Schema() {}

  /** How many of the steps the database has taken. */
  static int versionOf(Sql sql) {
    return (int) sql.number("PRAGMA user_version");
  }

  /** Takes the steps that are missing. The caller's transaction makes that all or nothing. */
  static void migrate(Sql sql, List<String> steps) {
    for (int version = versionOf(sql); version < steps.size(); version++) {
      sql.script(Text.resource(Schema.class, steps.get(version)));
      sql.script("PRAGMA user_version = " + (version + 1));
    }
  }
}

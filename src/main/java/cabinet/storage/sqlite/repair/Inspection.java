package cabinet.storage.sqlite.repair;

import cabinet.kernel.KernelStorage;
import cabinet.storage.sqlite.database.Counts;
import cabinet.storage.sqlite.database.Metadata;
import cabinet.storage.sqlite.database.Schema;
import cabinet.storage.sqlite.database.Sql;
import java.util.List;

/** Looks for damage: in the tables' structure, in their rows' seals, and in their counts. */
public record Inspection(Schema schema, Sql sql) {
  private static final List<String> LISTED =
      List.of(
          "metadata",
          "players",
          "settings",
          "credentials",
          "secrets",
          "runs",
          "daily_tries",
          "pupils",
          "enrolments");

  /** Whatever goes wrong is damage, unless the disk is to blame. */
  public boolean findsDamage(KernelStorage.Depth depth) {
    try {
      sql.script("BEGIN");
      boolean sound =
          switch (depth) {
            case LISTS -> areListsSound();
            case RECORDS -> areListsSound() && isSound("answers");
            case EVERYTHING -> isAllSound();
          };
      sql.script("COMMIT");
      return !sound;
    } catch (Sql.Failure failure) {
      if (failure.obstacle().isPresent()) {
        throw failure;
      }
      return true;
    }
  }

  private boolean areListsSound() {
    return LISTED.stream().allMatch(this::isSound);
  }

  private boolean isAllSound() {
    int version = Schema.versionOf(sql);
    if (!schema.matches(sql, version) || !passes("PRAGMA integrity_check(1)")) {
      return false;
    }
    return version <= Schema.UNSEALED
        || (sql
                .texts(
                    "SELECT list.name FROM pragma_table_list AS list, pragma_table_xinfo(list.name) AS field WHERE field.name = 'seal'")
                .stream()
                .allMatch(this::isSealed)
            && Metadata.of(sql).counts().equals(Counts.of(sql)));
  }

  private boolean isSound(String table) {
    return passes("PRAGMA integrity_check(" + table + ")") && isSealed(table);
  }

  private boolean passes(String check) {
    return sql.texts(check).equals(List.of("ok"));
  }

  private boolean isSealed(String table) {
    return sql.number("SELECT count(*) FROM " + table + " NOT INDEXED WHERE seal IS NOT expected")
        == 0;
  }
}

package cabinet.storage.sqlite.database;

import java.util.Optional;

/**
 * What a database knows of itself.
 *
 * @param lineage the same in all of its backups
 * @param generation changes whenever it may have gone back in time, which ends every lease on it
 * @param losses how often damage has cost it games or answers
 * @param isShared whether it has been opened over a network
 */
public record Metadata(
    long lineage, long generation, long commits, long losses, boolean isShared, Counts counts) {
  public static Metadata of(Sql sql) {
    return find(sql).orElseThrow(Sql.Failure::damage);
  }

  public static Optional<Metadata> find(Sql sql) {
    return sql.first(
        "SELECT lineage, generation, commits, losses, shared, games, answers, sign_ins, seal IS expected FROM metadata",
        row -> {
          Sql.requireSealed(row, 9);
          return new Metadata(
              row.getLong(1),
              row.getLong(2),
              row.getLong(3),
              row.getLong(4),
              row.getBoolean(5),
              new Counts(row.getLong(6), row.getLong(7), row.getLong(8)));
        });
  }

  public static void beginGeneration(Sql sql) {
    sql.update("UPDATE metadata SET generation = random() >> 8");
  }

  /** Notes that games or answers have gone, so that no backup which has them is replaced. */
  public static void countLoss(Sql sql) {
    sql.update("UPDATE metadata SET losses = losses + 1");
  }
}

package cabinet.storage.sqlite.repair;

import static java.util.stream.Collectors.joining;

import cabinet.storage.sqlite.database.Sql;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What the rows of one table look like in the file, by which stray ones are known for its own. */
record TableShape(String name, boolean hasRowids, List<Column> columns) {
  /** A column that is stored. The one that stands for the rowid is stored as null. */
  record Column(String name, String type, boolean isRowid, boolean isNullable, boolean hasDefault) {
    boolean takes(@Nullable Object value) {
      return switch (value) {
        case null -> isRowid || isNullable;
        case Long _ -> !isRowid && !type.equals("TEXT") && !type.equals("BLOB");
        case String _ -> !type.equals("INTEGER") && !type.equals("BLOB");
        default -> type.equals("BLOB");
      };
    }
  }

  private static final String SEAL = "seal";

  static TableShape of(Sql sql, String table) {
    boolean hasRowids =
        sql.number("SELECT wr FROM pragma_table_list(?) WHERE schema = 'main'", table) == 0;
    return new TableShape(
        table,
        hasRowids,
        sql.list(
            "SELECT name, type, pk, \"notnull\", dflt_value IS NOT NULL FROM pragma_table_xinfo(?, 'main') WHERE hidden <> 2",
            row ->
                new Column(
                    row.getString(1),
                    row.getString(2),
                    hasRowids && row.getBoolean(3) && row.getString(2).equals("INTEGER"),
                    !row.getBoolean(4) && !row.getBoolean(3),
                    row.getBoolean(5)),
            table));
  }

  /** The columns that can be written, for a statement. */
  String writable() {
    return columns.stream()
        .map(Column::name)
        .filter(column -> !column.equals(SEAL))
        .collect(joining(", "));
  }

  /** A row from before a column was added lacks that column. */
  boolean fits(RawRow row) {
    int length = row.values().size();
    return row.rowid().isPresent() == hasRowids
        && length <= columns.size()
        && IntStream.range(0, columns.size())
            .allMatch(i ->
                i < length
                    ? columns.get(i).takes(row.values().get(i))
                    : columns.get(i).hasDefault());
  }

  /** Adds a row that fits, unless its seal is broken or its place is taken. Says whether it did. */
  boolean insert(Sql sql, RawRow row) {
    boolean sealed = columns.getLast().name().equals(SEAL);
    int length = row.values().size() - (sealed ? 1 : 0);
    @Nullable Object[] values = row.values().toArray();
    for (int i = 0; i < length; i++) {
      values[i] = columns.get(i).isRowid() ? (Object) row.rowid().orElseThrow() : values[i];
    }
    sql.update("SAVEPOINT row");
    boolean kept =
        sql.list(
                "INSERT OR IGNORE INTO "
                    + name
                    + " ("
                    + columns.stream().limit(length).map(Column::name).collect(joining(", "))
                    + ") VALUES ("
                    + String.join(", ", Collections.nCopies(length, "?"))
                    + ") RETURNING "
                    + (sealed ? "seal IS ?" : "1"),
                result -> result.getBoolean(1),
                values)
            .contains(true);
    if (!kept) {
      sql.update("ROLLBACK TO row");
    }
    sql.update("RELEASE row");
    return kept;
  }
}

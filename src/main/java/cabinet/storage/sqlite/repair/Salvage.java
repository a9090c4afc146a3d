package cabinet.storage.sqlite.repair;

import static java.util.Objects.requireNonNull;

import cabinet.accounts.Credential;
import cabinet.api.Size;
import cabinet.storage.sqlite.database.Schema;
import cabinet.storage.sqlite.database.Sql;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.InflaterInputStream;

/**
 * Copies every row that can still be read in a damaged file into a blank database. The schema is
 * known, so nothing depends on the file's own. Rows keep their ids, so that games in play go on.
 */
record Salvage(Schema schema, PageFile damaged) {
  private static final int PREVIEW_BYTES = Size.STANDARD.area() * Long.BYTES;

  /** How much of the file has been of use. */
  enum Yield {
    NOTHING,
    SOME,
    ALL
  }

  /** Fills the database as one of the given version. */
  Yield into(Sql blank, int version) throws IOException {
    schema.migrate(blank, version);
    List<TableShape> tables =
        Schema.tablesOf(blank).stream().map(table -> TableShape.of(blank, table)).toList();
    blank.script("BEGIN");
    tables.forEach(table -> blank.update("DELETE FROM " + table.name()));
    // The triggers would count each row on top of the counts that are being rescued.
    List<String> triggers = blank.texts("SELECT sql FROM sqlite_schema WHERE type = 'trigger'");
    blank
        .texts("SELECT name FROM sqlite_schema WHERE type = 'trigger'")
        .forEach(name -> blank.script("DROP TRIGGER " + name));
    boolean sealed = version > Schema.UNSEALED;
    BitSet explained = damaged.free();
    // Free pages are blank in a sealed file, so a damaged list of them can hide nothing there.
    BitSet skipped = sealed ? new BitSet() : (BitSet) explained.clone();
    PageReader reader = new PageReader(damaged, sealed, explained);
    boolean found = false;
    boolean spoilt = damaged.isCutShort();
    for (int page = skipped.nextClearBit(2);
        page <= damaged.count();
        page = skipped.nextClearBit(page + 1)) {
      for (RawRow row : reader.rowsOf(page)) {
        List<TableShape> fitting =
            tables.stream()
                .filter(table -> table.fits(row) && (sealed || isOf(table, row)))
                .toList();
        boolean kept = fitting.stream().anyMatch(table -> table.insert(blank, row));
        found |= kept;
        spoilt |= !kept && !fitting.isEmpty();
        keepSequence(blank, row);
      }
    }
    triggers.forEach(blank::script);
    blank.script("COMMIT");
    return !found
        ? Yield.NOTHING
        : spoilt || explained.nextClearBit(2) <= damaged.count() ? Yield.SOME : Yield.ALL;
  }

  /** Without seals, two pairs of tables and indexes have rows of one shape. */
  private static boolean isOf(TableShape table, RawRow row) {
    return switch (table.name()) {
      case "previews" -> isPreview(row);
      case "setups" -> !isPreview(row);
      case "settings" ->
          Stream.of(Credential.Kind.values())
              .noneMatch(kind -> kind.name().equals(row.values().get(1)));
      default -> true;
    };
  }

  private static boolean isPreview(RawRow row) {
    try (InputStream in =
        new InflaterInputStream(
            new ByteArrayInputStream((byte[]) requireNonNull(row.values().getLast())))) {
      return in.readNBytes(PREVIEW_BYTES + 1).length == PREVIEW_BYTES;
    } catch (IOException unreadable) {
      return true;
    }
  }

  /** The id of somebody who has gone must not be given to somebody new. */
  private static void keepSequence(Sql blank, RawRow row) {
    if (row.rowid().isPresent()
        && row.values().size() == 2
        && row.values().getFirst() instanceof String table
        && row.values().getLast() instanceof Long last
        && last < Integer.MAX_VALUE) {
      blank.update(
          "INSERT INTO sqlite_sequence SELECT name, 0 FROM sqlite_schema WHERE name = ?1 AND sql LIKE '%AUTOINCREMENT%' AND name NOT IN (SELECT name FROM sqlite_sequence)",
          table);
      blank.update("UPDATE sqlite_sequence SET seq = max(seq, ?) WHERE name = ?", last, table);
    }
  }
}

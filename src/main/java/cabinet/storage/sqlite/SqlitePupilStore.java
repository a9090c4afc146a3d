package cabinet.storage.sqlite;

import static java.nio.charset.StandardCharsets.UTF_8;

import cabinet.api.Text;
import cabinet.learning.PupilStore;
import cabinet.learning.model.Mark;
import cabinet.learning.model.Pupil;
import cabinet.storage.sqlite.database.Database;
import cabinet.storage.sqlite.database.Sql;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.text.Normalizer;
import java.util.List;
import java.util.Optional;

/** One player's rows of the tables of pupils and answers. */
final class SqlitePupilStore implements PupilStore {
  private static final String PUPILS = "SELECT key, name, age FROM pupils WHERE player = ?1 ";

  /** The row of the pupil whose player and key are a statement's first two values. */
  private static final String PUPIL = "(SELECT id FROM pupils WHERE player = ?1 AND key = ?2)";

  private static final String RUNS = "(SELECT run FROM enrolments WHERE pupil = " + PUPIL + ")";

  private final Database database;
  private final long player;

  SqlitePupilStore(Database database, long player) {
    this.database = database;
    this.player = player;
  }

  /** What two spellings of one name have in common. */
  static String fold(String name) {
    return Text.lower(Normalizer.normalize(name, Normalizer.Form.NFKC));
  }

  @Override
  public List<Pupil> pupils() {
    return database.read(
        sql -> sql.list(PUPILS + "ORDER BY folded_name", SqlitePupilStore::pupil, player));
  }

  @Override
  public Optional<Pupil> find(long key) {
    return database.read(
        sql -> sql.first(PUPILS + "AND key = ?2", SqlitePupilStore::pupil, player, key));
  }

  @Override
  public Optional<Pupil> find(String name) {
    return database.read(sql ->
        sql.first(PUPILS + "AND folded_name = ?2", SqlitePupilStore::pupil, player, fold(name)));
  }

  @Override
  public List<Mark> marks(Pupil pupil) {
    return list(
        pupil,
        "SELECT day, skill, band, purpose, given = answer, hinted FROM answers WHERE pupil = "
            + PUPIL
            + " ORDER BY number",
        row ->
            new Mark(
                row.getLong(1),
                text(row, 2),
                row.getInt(3),
                text(row, 4),
                row.getBoolean(5),
                row.getBoolean(6)));
  }

  @Override
  public List<Miss> misses(Pupil pupil) {
    return list(
        pupil,
        "SELECT skill, question, answer, count(*) FROM answers WHERE given <> answer AND pupil = "
            + PUPIL
            + " GROUP BY skill, question, answer ORDER BY count(*) DESC, max(number) DESC",
        row -> new Miss(row.getString(1), row.getString(2), row.getLong(3), row.getInt(4)));
  }

  @Override
  public List<String> latestQuestions(Pupil pupil, int count) {
    return database.read(sql ->
        sql.list(
            "SELECT question FROM answers WHERE pupil = "
                + PUPIL
                + " ORDER BY number DESC LIMIT ?3",
            row -> row.getString(1),
            player,
            pupil.key(),
            count));
  }

  @Override
  public boolean hasAnswered(Pupil pupil, long questionKey) {
    return database.read(sql ->
        0
            < sql.number(
                "SELECT count(*) FROM answers WHERE key = ?3 AND pupil = " + PUPIL,
                player,
                pupil.key(),
                questionKey));
  }

  @Override
  public List<Long> pausedRuns(Pupil pupil) {
    return list(
        pupil,
        "SELECT pid FROM enrolments JOIN runs ON run = runs.id WHERE state = 'PLAYING' AND pupil = "
            + PUPIL
            + " ORDER BY played_order DESC, pid DESC",
        row -> row.getLong(1));
  }

  @Override
  public List<Long> runs(Pupil pupil) {
    return list(pupil, "SELECT pid FROM runs WHERE id IN " + RUNS, row -> row.getLong(1));
  }

  @Override
  public boolean rename(Pupil pupil, String name) {
    return 1
        == database.write(sql ->
            sql.update(
                "UPDATE OR IGNORE pupils SET name = ?3, folded_name = ?4 WHERE id = " + PUPIL,
                player,
                pupil.key(),
                name,
                fold(name)));
  }

  @Override
  public void delete(Pupil pupil) {
    database.writeForGood(sql -> {
      sql.update("DELETE FROM runs WHERE id IN " + RUNS, player, pupil.key());
      return sql.update("DELETE FROM pupils WHERE id = " + PUPIL, player, pupil.key());
    });
  }

  private <T> List<T> list(Pupil pupil, String query, Sql.Row<T> reader) {
    return database.read(sql -> sql.list(query, reader, player, pupil.key()));
  }

  /** The driver's getString makes a buffer for each value, which a large report would feel. */
  private static String text(ResultSet row, int column) throws SQLException {
    return new String(row.getBytes(column), UTF_8);
  }

  private static Pupil pupil(ResultSet row) throws SQLException {
    return new Pupil(row.getLong(1), row.getString(2), row.getInt(3));
  }
}

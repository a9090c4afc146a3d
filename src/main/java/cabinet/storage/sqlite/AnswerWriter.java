package cabinet.storage.sqlite;

import cabinet.learning.model.Answer;
import cabinet.learning.model.Enrol;
import cabinet.learning.model.Mark;
import cabinet.learning.model.Pupil;
import cabinet.storage.sqlite.database.Sql;

/** Adds what one run has to tell to its pupil's record, inside the transaction that saves it. */
record AnswerWriter(Sql sql, long run) {
  /** Passes over records that are not about learning. */
  void write(Record entry) {
    if (entry instanceof Enrol(Pupil pupil)) {
      enrol(pupil);
    } else if (entry instanceof Answer answer) {
      add(answer);
    }
  }

  /** The key decides who is meant. The name serves when two consoles meet a new pupil at once. */
  private void enrol(Pupil pupil) {
    String folded = SqlitePupilStore.fold(pupil.name());
    sql.update(
        """
        INSERT INTO pupils (player, key, name, folded_name, age, enrolled_at)
        SELECT player, ?, ?, ?, ?, ? FROM runs WHERE id = ? ON CONFLICT DO NOTHING\
        """,
        pupil.key(),
        pupil.name(),
        folded,
        pupil.age(),
        System.currentTimeMillis(),
        run);
    sql.update(
        """
        INSERT OR REPLACE INTO enrolments (run, pupil)
        SELECT runs.id, pupils.id FROM runs JOIN pupils USING (player)
        WHERE runs.id = ?1 AND (key = ?2 OR folded_name = ?3) ORDER BY key = ?2 DESC LIMIT 1\
        """,
        run,
        pupil.key(),
        folded);
  }

  private void add(Answer answer) {
    Mark mark = answer.mark();
    sql.update(
        """
        INSERT INTO answers
          (pupil, number, key, day, skill, band, purpose, hinted, answer, given, question)
        SELECT pupil, 1 + (SELECT coalesce(max(number), 0) FROM answers WHERE pupil = enrolments.pupil),
          ?, ?, ?, ?, ?, ?, ?, ?, ?
        FROM enrolments WHERE run = ? ON CONFLICT DO NOTHING\
        """,
        answer.key(),
        mark.day(),
        mark.skill(),
        mark.band(),
        mark.purpose(),
        mark.hinted(),
        answer.expected(),
        answer.given(),
        answer.question(),
        run);
  }
}

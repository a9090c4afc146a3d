package cabinet.storage.sqlite.database;

import cabinet.api.Text;

/** How much a database holds of what people would miss. */
public record Counts(long games, long answers, long signIns) {
  /** Counts the rows themselves. */
  public static Counts of(Sql sql) {
    return new Counts(
        sql.number("SELECT count(*) FROM runs WHERE state <> 'KILLED'"),
        sql.number("SELECT count(*) FROM answers"),
        sql.number("SELECT count(*) FROM credentials"));
  }

  /** What these counts have beyond the others. */
  public Counts beyond(Counts others) {
    return new Counts(
        Math.max(0, games - others.games),
        Math.max(0, answers - others.answers),
        Math.max(0, signIns - others.signIns));
  }

  public boolean isNothing() {
    return games + answers + signIns == 0;
  }

  public String inWords() {
    return Text.count(games, "game")
        + (answers > 0 ? ", " + Text.count(answers, "answer") : "")
        + (signIns > 0 ? ", " + Text.count(signIns, "sign-in") : "");
  }
}

package cabinet.games.calcula.tutor;

import cabinet.api.StoredOnce;
import cabinet.api.Text;
import cabinet.games.calcula.maths.Problem;
import java.util.List;

/** A teacher's own questions. */
@StoredOnce
public record Deck(List<Card> cards) {
  /** The name of a deck's text among a run's files. */
  public static final String FILE = "questions";

  /** A question, and what it is filed under in reports: a skill's number, or any other words. */
  public record Card(String skill, Problem problem) {}

  /** Reads {@link #toText}. */
  public static Deck of(String text) {
    return new Deck(
        Text.lines(text)
            .map(line -> line.split("\t", -1))
            .map(cells ->
                new Card(
                    cells[2], new Problem(cells[0], Long.parseLong(cells[1]), cells[3], cells[4])))
            .toList());
  }

  /** A line for each card, with tabs between its cells. No cell holds a control character. */
  public String toText() {
    StringBuilder text = new StringBuilder();
    for (Card card : cards) {
      Problem problem = card.problem();
      text.append(
              String.join(
                  "\t",
                  problem.text(),
                  Long.toString(problem.answer()),
                  card.skill(),
                  problem.hint(),
                  problem.working()))
          .append('\n');
    }
    return text.toString();
  }
}

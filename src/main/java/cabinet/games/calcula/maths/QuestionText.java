package cabinet.games.calcula.maths;

/**
 * A question as it is put to a pupil.
 *
 * @param id tells it from every other question, and holds no wording
 */
public record QuestionText(String id, String text) {
  /** A question that is all figures and signs, and so is its own id. */
  static QuestionText formula(String template, Object... values) {
    String formula = Notation.fill(template, values);
    return new QuestionText(formula, formula);
  }
}

package cabinet.games.calcula.maths;

/** What a skill's generator makes: a problem, and the {@link QuestionText#id} of its question. */
public record GeneratedProblem(String id, Problem problem) {
  /** The hint and the working are {@link Notation#fill filled} from one list of values. */
  static GeneratedProblem of(
      int answer, QuestionText question, String hint, String working, Object... values) {
    return new GeneratedProblem(
        question.id(),
        new Problem(
            question.text(), answer, Notation.fill(hint, values), Notation.fill(working, values)));
  }

  /** The same for a question without words. One that has any needs a {@link Stem}. */
  static GeneratedProblem of(
      int answer, String formula, String hint, String working, Object... values) {
    return of(answer, QuestionText.formula(formula, values), hint, working, values);
  }
}

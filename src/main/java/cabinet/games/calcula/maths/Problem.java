package cabinet.games.calcula.maths;

/**
 * A question whose answer is a whole number.
 *
 * @param hint a way in that stops short of the answer
 * @param working one line that leads to the answer
 */
public record Problem(String text, long answer, String hint, String working) {
  /** A problem whose three texts are {@link Notation#fill filled} from one list of values. */
  static Problem of(int answer, String text, String hint, String working, Object... values) {
    return new Problem(
        Notation.fill(text, values),
        answer,
        Notation.fill(hint, values),
        Notation.fill(working, values));
  }
}

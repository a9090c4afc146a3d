package cabinet.games.calcula.maths;

/**
 * A question whose answer is a whole number.
 *
 * @param hint a way in that stops short of the answer
 * @param working one line that leads to the answer
 */
public record Problem(String text, long answer, String hint, String working) {}

package cabinet.games.calcula.maths;

import cabinet.api.Dice;

/**
 * One of the things that a pupil learns to do.
 *
 * @param number its place on the ladder, by which teachers and stored answers name it
 * @param age about when schools teach it
 */
public record Skill(int number, int age, Strand strand, String title, Generator generator) {
  /** Makes a question. It chooses the answer first where it can, so that this is always whole. */
  public interface Generator {
    GeneratedProblem generate(Dice dice, Band band);
  }

  /** The skill's name in a pupil's record. */
  public String id() {
    return Integer.toString(number);
  }

  public Problem problem(Dice dice, Band band) {
    return generator.generate(dice, band).problem();
  }
}

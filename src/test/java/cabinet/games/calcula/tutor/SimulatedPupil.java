package cabinet.games.calcula.tutor;

import cabinet.api.Dice;

/** A pupil whose chance of a right answer falls as the question's school age passes their own. */
public record SimulatedPupil(double ability, Dice dice) {
  public long answer(AskedQuestion asked) {
    double difficulty = asked.skill().orElseThrow().age() + (asked.band - 1) / 3.0;
    double chance = 0.97 / (1 + Math.exp(1.8 * (difficulty - ability)));
    return asked.problem().answer() + (dice.below(1000) < 1000 * chance ? 0 : 1);
  }
}

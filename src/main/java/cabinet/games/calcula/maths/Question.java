package cabinet.games.calcula.maths;

import cabinet.api.Dice;
import cabinet.api.Stored;

/** A question as the state keeps it. Only a teacher's own is kept in words. */
public sealed interface Question {
  /** Tells it from every other question. The rules compare this, and never the wording. */
  String id();

  /** The rules may read only its answer. */
  Problem problem();

  boolean hasHint();

  boolean hasWorking();

  /** One of the ladder's, which is made again from its seed whenever it is needed. */
  @Stored("generated")
  record Generated(int skill, Band band, long seed) implements Question {
    @Override
    public String id() {
      return generate().id();
    }

    @Override
    public Problem problem() {
      return generate().problem();
    }

    @Override
    public boolean hasHint() {
      return true;
    }

    @Override
    public boolean hasWorking() {
      return true;
    }

    private GeneratedProblem generate() {
      return Ladder.skill(skill).generator().generate(new Dice(seed), band);
    }
  }

  /** One that came from outside, word for word. */
  @Stored("written")
  record Written(Problem problem) implements Question {
    @Override
    public String id() {
      return problem.text();
    }

    @Override
    public boolean hasHint() {
      return !problem.hint().isEmpty();
    }

    @Override
    public boolean hasWorking() {
      return !problem.working().isEmpty();
    }
  }
}

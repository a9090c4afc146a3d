package cabinet.games.calcula.tutor;

import cabinet.games.calcula.maths.Ladder;
import cabinet.games.calcula.maths.Problem;
import cabinet.games.calcula.maths.Question;
import cabinet.games.calcula.maths.Skill;
import java.util.Optional;

/** A question that has been put to the pupil. */
public final class AskedQuestion {
  final long key;
  final String skill;
  final int band;
  final QuestionPurpose purpose;
  private final Question question;
  boolean hinted;

  /** Whether the pupil has had their first attempt at it, which is the only one that counts. */
  boolean attempted;

  AskedQuestion(long key, String skill, int band, QuestionPurpose purpose, Question question) {
    this.key = key;
    this.skill = skill;
    this.band = band;
    this.purpose = purpose;
    this.question = question;
  }

  public long key() {
    return key;
  }

  public Question question() {
    return question;
  }

  public Problem problem() {
    return question.problem();
  }

  public boolean isSecondTry() {
    return attempted;
  }

  /** The skill that it exercises, if that is on the ladder. */
  public Optional<Skill> skill() {
    return Ladder.withId(skill);
  }

  /** The title of its skill, or the teacher's own words for it. */
  public String topic() {
    return skill().map(Skill::title).orElse(skill);
  }
}

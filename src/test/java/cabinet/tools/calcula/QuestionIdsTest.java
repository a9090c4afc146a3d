package cabinet.tools.calcula;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.Dice;
import cabinet.games.calcula.maths.Band;
import cabinet.games.calcula.maths.GeneratedProblem;
import cabinet.games.calcula.maths.Ladder;
import cabinet.games.calcula.maths.Skill;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;

class QuestionIdsTest {
  @Test
  void eachQuestionHasAnIdOfItsOwnWithoutWordsWhichItsTextLeadsBackTo() {
    Map<String, String> textsById = new HashMap<>();
    Dice dice = new Dice(1);
    for (Skill skill : Ladder.SKILLS) {
      for (int draw = 0; draw < 600; draw++) {
        GeneratedProblem made = skill.generator().generate(dice, Band.of(draw % 3 + 1));
        String text = made.problem().text();
        assertThat(made.id()).doesNotContainPattern("[a-z]{2}");
        assertThat(QuestionIds.of(text)).as(text).hasValue(made.id());
        assertThat(textsById.computeIfAbsent(made.id(), _ -> text)).isEqualTo(text);
      }
    }
  }

  @Test
  void aTeachersOwnWordsHaveNone() {
    assertThat(QuestionIds.of("How many legs have three spiders?")).isEmpty();
    assertThat(QuestionIds.of("What is half of a dozen?")).isEmpty();
  }
}

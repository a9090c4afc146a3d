package cabinet.games.calcula.maths;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cabinet.api.Dice;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class LadderTest {
  private static final int SEEDS = 3000;

  /** A run of equal amounts with no letter in it, such as {@code 3 × 4 = 12}. */
  private static final Pattern EQUALITY =
      Pattern.compile(
          "(?<=^|[:,=] |[A-Za-z]{2} )[−(√0-9][-−+×÷()√²³0-9 ]*( = [−(√0-9][-−+×÷()√²³0-9 ]*)+(?=[.,]| and )");

  static Stream<Arguments> bands() {
    return Ladder.SKILLS.stream()
        .flatMap(skill -> Band.ALL.stream().map(band -> Arguments.of(skill.number(), band)));
  }

  @ParameterizedTest
  @MethodSource("bands")
  void everyKeyAgreesWithItsPrintedQuestionAndItsWorkingIsTrue(int number, Band band) {
    Set<Problem> problems = new HashSet<>();
    for (long seed = 0; seed < SEEDS; seed++) {
      problems.add(Ladder.skill(number).problem(new Dice(seed), band));
    }
    assertThat(problems.stream().map(Problem::text).distinct()).hasSizeGreaterThanOrEqualTo(24);
    for (Problem problem : problems) {
      String all = problem.text() + " " + problem.hint() + " " + problem.working();
      assertThat(problem.answer()).as(all).isEqualTo(Examiner.solve(problem.text()));
      assertThat(problem.working())
          .containsPattern("(^|[ (])" + Notation.number(problem.answer()) + "\\.$");
      EQUALITY
          .matcher(problem.working())
          .results()
          .forEach(run ->
              assertThat(
                      Stream.of(run.group().split("=", -1))
                          .map(side -> Formula.of(side).at(0, 0) + 0.0)
                          .distinct())
                  .as(all)
                  .hasSize(1));
      assertThat(problem.hint()).isNotBlank();
      assertThat(Notation.ascii(all)).matches("[ -z]+");
      if (number < 25 && problem.working().contains(" = ")) {
        assertThat(problem.working()).as("its sums were checked").containsPattern(EQUALITY);
      }
      if (number < 22) {
        assertThat(all).as("negatives come later").doesNotContainPattern("−[0-9]");
      }
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "2 + 3 × 4 = ?|14",
        "? × 7 = 56|8",
        "3/4 = ?/12|9",
        "n² − 5n + 6 = 0. What is the larger value of n?|3"
      })
  void theExaminerKnowsItsSums(String question, long answer) {
    assertThat(Examiner.solve(question)).isEqualTo(answer);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "1,000|1000",
        "1 000|1000",
        "1\u202f000|1000",
        "+5|5",
        "5.0|5",
        "5,00|5",
        "= 27|27",
        "n=−3|-3",
        "- 4|-4",
        "00056|56",
        "60°|60",
        "1,234,567|1234567"
      })
  void anyPlainSpellingOfAnIntegerIsRead(String typed, long value) {
    assertThat(Notation.read(typed)).hasValue(value);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "-",
        "00056xyz",
        "5.5",
        "1.000",
        "1,00,0",
        "12,34",
        "1 2",
        "3 + 4",
        "--5",
        "1e3",
        "0,500",
        "99999999999999999999"
      })
  void anythingElseIsNot(String typed) {
    assertThat(Notation.read(typed)).isEmpty();
  }

  @Test
  void listsOfSkillsTakeRangesAndSpaces() {
    assertThat(Ladder.numbers("9, 1,4 7 - 9")).containsExactly(1, 4, 7, 8, 9);
    Stream.of("0", "31", "9-7", "tables", "1-")
        .forEach(list ->
            assertThatThrownBy(() -> Ladder.numbers(list)).hasMessageContaining("from 1 to 30"));
  }
}

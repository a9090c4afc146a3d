package cabinet.games.calcula.tutor;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.Dice;
import cabinet.api.Event;
import cabinet.games.calcula.maths.Ladder;
import cabinet.games.calcula.maths.Skill;
import cabinet.learning.model.Answer;
import cabinet.learning.model.Mark;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TutorTest {
  private static final Syllabus LADDER = Syllabus.of("", Map.of());

  private final List<Event> events = new ArrayList<>();

  private AskedQuestion answer(Tutor tutor, boolean right) {
    AskedQuestion asked = tutor.ask();
    tutor.mark(asked.problem().answer() + (right ? 0 : 1), events::add);
    return asked;
  }

  /**
   * Where a six-year-old stands in the number strand after answers: + right, - missed, h hinted.
   */
  private static String rungAfter(String answers) {
    Learner learner = new Learner(6);
    for (int answer : answers.chars().toArray()) {
      Learner.Rung rung = learner.rungs().getFirst();
      learner.note(
          new Mark(
              0, rung.skill().id(), rung.band().number(), "CLIMB", answer != '-', answer == 'h'));
    }
    Learner.Rung rung = learner.rungs().getFirst();
    return rung.skill().id() + "." + rung.band().number();
  }

  @ParameterizedTest
  @CsvSource({
    "+,1.2",
    "++++,2.2",
    "++++-,2.1",
    "++++-++,2.1",
    "++++-+++,2.2",
    "++++-++-,1.3",
    "---,1.1",
    "hhh,1.1",
    "-++h+,1.2"
  })
  void placementClimbsAtOnceAndThenItIsThreeUpAndOneDown(String answers, String rung) {
    assertThat(rungAfter(answers)).isEqualTo(rung);
  }

  @ParameterizedTest
  @CsvSource({"4,1", "7,1 4", "9,9 8 14 10", "14,22 23 24 21 26"})
  void aPupilStartsAYearLowInTheStrandsThatTheirAgeOpens(int age, String skills) {
    assertThat(
            new Learner(age).rungs().stream().map(rung -> rung.skill().id()).collect(joining(" ")))
        .isEqualTo(skills);
  }

  @ParameterizedTest
  @CsvSource({
    "7,7.6,30",
    "7,9.5,30",
    "10,8.5,30",
    "10,11,30",
    "10,13,30",
    "14,10,30",
    "14,14,30",
    "12,11.5,30",
    "8,10.5,30",
    "13,15,30",
    "14,12.5,30",
    // This one settles so near the lower bound that a small sample falls on either side.
    "12,9,400"
  })
  void pupilsOfEveryAbilitySettleNearFourRightInFive(int age, double ability, int games) {
    for (long seed = 0; seed < games; seed++) {
      Tutor tutor = new Tutor(seed, LADDER, age);
      SimulatedPupil pupil = new SimulatedPupil(ability, new Dice(seed));
      for (int i = 0; i < 250; i++) {
        tutor.mark(pupil.answer(tutor.ask()), i < 100 ? _ -> {} : events::add);
      }
    }
    long right =
        events.stream()
            .filter(event -> ((Answer) ((Event.Keep) event).entry()).mark().right())
            .count();
    assertThat(100.0 * right / events.size()).isBetween(75.0, 85.0);
  }

  @Test
  void aMissComesBackOnceAFewQuestionsLaterAndIsNotCountedAgain() {
    for (long seed = 0; seed < 50; seed++) {
      events.clear();
      Tutor tutor = new Tutor(seed, LADDER, 9);
      AskedQuestion missed = answer(tutor, false);
      List<AskedQuestion> later = Stream.generate(() -> answer(tutor, true)).limit(12).toList();
      assertThat(later.indexOf(missed) + 1).isBetween(3, 5);
      assertThat(later).containsOnlyOnce(missed);
      assertThat(events).hasSize(12);
    }
  }

  @Test
  void aPupilWhoStaysOnOneSkillMeetsNoQuestionTwiceInTwenty() {
    for (Skill skill : Ladder.SKILLS) {
      Tutor tutor = new Tutor(1, Syllabus.of(skill.id(), Map.of()), 9);
      assertThat(Stream.generate(() -> answer(tutor, true)).limit(20))
          .allMatch(asked -> asked.skill.equals(skill.id()))
          .extracting(asked -> asked.problem().text())
          .doesNotHaveDuplicates();
    }
  }

  @Test
  void reviewsFallDueAfterOneThreeSevenFourteenAndThirtyDaysAndAMissStartsThemAgain() {
    Tutor tutor = new Tutor(1, Syllabus.of("7", Map.of()), 7);
    List<Integer> reviewed = new ArrayList<>();
    List<Mastery> levels = new ArrayList<>();
    for (int day = 0; day < 87; day++) {
      tutor.begin(day, 100L * day);
      for (int i = 0; i < 4; i++) {
        boolean review =
            tutor.ask().purpose == QuestionPurpose.REVIEW && !tutor.ask().isSecondTry();
        answer(tutor, !review || day != 85);
        if (review) {
          reviewed.add(day);
        }
      }
      levels.add(tutor.learner().level(Ladder.skill(7)));
    }
    assertThat(reviewed).containsExactly(1, 4, 11, 25, 55, 85, 86);
    assertThat(Stream.of(0, 1, 85, 86).map(levels::get))
        .containsExactly(Mastery.CLEARED, Mastery.MASTERED, Mastery.CLEARED, Mastery.MASTERED);
  }

  @Test
  void reviewsTakeAtMostOneQuestionInFour() {
    Tutor tutor = new Tutor(1, LADDER, 6);
    IntStream.range(0, 60).forEach(_ -> answer(tutor, true));
    tutor.begin(1, 0);
    assertThat(Stream.generate(() -> answer(tutor, true)).limit(40))
        .filteredOn(asked -> asked.purpose == QuestionPurpose.REVIEW)
        .hasSize(10);
  }

  @Test
  void aDeckIsDealtOutBeforeAnyCardComesAgain() {
    String cards =
        IntStream.range(0, 12).mapToObj(n -> "Q" + n + "\t" + n + "\tOwn\t\t\n").collect(joining());
    Tutor tutor = new Tutor(5, Syllabus.of("", Map.of(Deck.FILE, cards)), 9);
    assertThat(Stream.generate(() -> answer(tutor, true).problem().text()).limit(12))
        .doesNotHaveDuplicates();
  }
}

package cabinet.tools.calcula;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.Mark;
import cabinet.api.Pupil;
import cabinet.cli.Games;
import cabinet.games.calcula.Deed;
import cabinet.games.calcula.Quest;
import cabinet.games.calcula.maths.Examiner;
import cabinet.games.calcula.tutor.Level;
import cabinet.kernel.Playback;
import cabinet.kernel.Ranking;
import cabinet.kernel.Register;
import cabinet.kernel.Run;
import cabinet.kernel.Seed;
import cabinet.kernel.Verifier;
import cabinet.testing.Desk;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A pupil's record through rewinds, take-overs and the console's own menu. */
class RecordTest {
  private static final String TO_A_FIGHT = "s 3\rd 2\re\rf\r";

  @TempDir Path home;
  private Desk desk;
  private Register register;

  @BeforeEach
  void switchOn() {
    desk = new Desk(home, Games.CALCULA);
    register = desk.kernel.register();
  }

  @AfterEach
  void switchOff() {
    desk.close();
  }

  private Run<Quest, Deed> start(String keys) {
    Run<Quest, Deed> run = desk.kernel.start(Games.CALCULA, Map.of(), Seed.chosen(1), _ -> {});
    desk.arcade.play(run);
    desk.type(keys);
    return run;
  }

  private static String question(Run<Quest, Deed> run) {
    return run.machine().state().tutor().open().orElseThrow().problem().text();
  }

  private int answers(String name) {
    return register.marks(register.find(name).orElseThrow()).size();
  }

  @Test
  void onlyANewPupilIsAskedTheirAge() {
    start("Adda\rback\rAda\r");
    assertThat(desk.screen()).contains("How old are you?");
    desk.type("7\r");
    start(" ADA \r");
    assertThat(desk.screen()).contains("up to you, Ada!");
    assertThat(register.pupils()).extracting(Pupil::name).containsExactly("Ada");
  }

  @Test
  void aQuestionThatIsMetAgainAfterARewindOrATakeOverCountsOnce() {
    Run<Quest, Deed> run = start("Ada\r9\r" + TO_A_FIGHT);
    long asked = run.tally().ticks();
    String first = question(run);
    desk.type("0\r");
    String second = question(run);
    desk.type("0\r");

    run.rewindTo(new Playback<>(desk.kernel.film(run), asked));
    assertThat(question(run)).isEqualTo(first);
    desk.type(Examiner.solve(first) + "\r");
    assertThat(question(run)).isNotEqualTo(second);
    assertThat(run.machine().state().tutor().learner().answered()).isEqualTo(2);

    desk.arcade.play(
        desk.kernel.fork(new Playback<>(desk.kernel.film(run), asked), Ranking.REWOUND));
    desk.type("1\r");
    assertThat(register.marks(register.pupils().getFirst())).hasSize(2).noneMatch(Mark::right);
    desk.type("1\r");
    assertThat(answers("Ada")).isEqualTo(3);
    Verifier.verify(desk.kernel.film(run));
  }

  @Test
  void aGameThatIsRewoundToItsFirstPromptMayGoToSomebodyElse() {
    Run<Quest, Deed> run = start("Ada\r9\r" + TO_A_FIGHT + "0\r");
    run.rewindTo(new Playback<>(desk.kernel.film(run), 1));
    desk.type("Ben\r6\r" + TO_A_FIGHT + "0\r0\r");
    assertThat(List.of(answers("Ada"), answers("Ben"))).containsExactly(1, 2);
  }

  @Test
  void aNewGameGoesOnFromTheRecordAndANewDayBringsReviews() {
    Run<Quest, Deed> run = start("Ada\r6\r" + TO_A_FIGHT);
    IntStream.range(0, 3).forEach(_ -> desk.type(Examiner.solve(question(run)) + "\r"));
    assertThat(desk.screen()).contains("New badge: Adding within 10!");
    desk.stall(Duration.ofDays(1).toMillis());
    Run<Quest, Deed> next = start("Ada\r" + TO_A_FIGHT);
    assertThat(desk.screen()).contains("Subtracting within 10");
    IntStream.range(0, 4).forEach(_ -> desk.type(Examiner.solve(question(next)) + "\r"));
    assertThat(ReportCard.of(register.pupils().getFirst(), register).topics().getFirst().level())
        .isEqualTo(Level.MASTERED);
  }
}

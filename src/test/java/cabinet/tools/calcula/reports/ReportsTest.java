package cabinet.tools.calcula.reports;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.engine.recording.Playback;
import cabinet.engine.recording.Ranking;
import cabinet.engine.recording.Verifier;
import cabinet.games.calcula.CalculaCommand;
import cabinet.games.calcula.CalculaState;
import cabinet.games.calcula.maths.Examiner;
import cabinet.games.calcula.tutor.Level;
import cabinet.kernel.KernelStorage;
import cabinet.kernel.Run;
import cabinet.kernel.ranking.Seed;
import cabinet.learning.PupilStore;
import cabinet.learning.model.Mark;
import cabinet.learning.model.Pupil;
import cabinet.testing.TestConsole;
import cabinet.tools.calcula.InstalledCalcula;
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
class ReportsTest {
  private static final String TO_A_FIGHT = "s 3\rd 2\re\rf\r";

  @TempDir Path home;
  private TestConsole desk;
  private PupilStore register;

  @BeforeEach
  void switchOn() {
    desk = new TestConsole(home, InstalledCalcula.GAME);
    register = desk.store.pupils(KernelStorage.LOCAL_PLAYER);
  }

  @AfterEach
  void switchOff() {
    desk.close();
  }

  private Run<CalculaState, CalculaCommand> start(String keys) {
    Run<CalculaState, CalculaCommand> run =
        desk.kernel.start(InstalledCalcula.GAME, Map.of(), Seed.chosen(1), _ -> {});
    desk.navigator.play(run);
    desk.type(keys);
    return run;
  }

  private static String question(Run<CalculaState, CalculaCommand> run) {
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
    Run<CalculaState, CalculaCommand> run = start("Ada\r9\r" + TO_A_FIGHT);
    long asked = run.tally().ticks();
    String first = question(run);
    desk.type("0\r");
    String second = question(run);
    desk.type("0\r");

    run.rewindTo(new Playback<>(desk.kernel.replay(run), asked));
    assertThat(question(run)).isEqualTo(first);
    desk.type(Examiner.solve(first) + "\r");
    assertThat(question(run)).isNotEqualTo(second);
    assertThat(run.machine().state().tutor().learner().answered()).isEqualTo(2);

    desk.navigator.play(
        desk.kernel.fork(new Playback<>(desk.kernel.replay(run), asked), Ranking.REWOUND));
    desk.type("1\r");
    assertThat(register.marks(register.pupils().getFirst())).hasSize(2).noneMatch(Mark::right);
    desk.type("1\r");
    assertThat(answers("Ada")).isEqualTo(3);
    Verifier.verify(desk.kernel.replay(run));
  }

  @Test
  void aGameThatIsRewoundToItsFirstPromptMayGoToSomebodyElse() {
    Run<CalculaState, CalculaCommand> run = start("Ada\r9\r" + TO_A_FIGHT + "0\r");
    run.rewindTo(new Playback<>(desk.kernel.replay(run), 1));
    desk.type("Ben\r6\r" + TO_A_FIGHT + "0\r0\r");
    assertThat(List.of(answers("Ada"), answers("Ben"))).containsExactly(1, 2);
  }

  @Test
  void aNewGameGoesOnFromTheRecordAndANewDayBringsReviews() {
    Run<CalculaState, CalculaCommand> run = start("Ada\r6\r" + TO_A_FIGHT);
    IntStream.range(0, 3).forEach(_ -> desk.type(Examiner.solve(question(run)) + "\r"));
    assertThat(desk.screen()).contains("New badge: Adding within 10!");
    desk.stall(Duration.ofDays(1).toMillis());
    Run<CalculaState, CalculaCommand> next = start("Ada\r" + TO_A_FIGHT);
    assertThat(desk.screen()).contains("Subtracting within 10");
    IntStream.range(0, 4).forEach(_ -> desk.type(Examiner.solve(question(next)) + "\r"));
    assertThat(ReportCard.of(register.pupils().getFirst(), register).topics().getFirst().level())
        .isEqualTo(Level.MASTERED);
  }
}

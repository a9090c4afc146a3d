package cabinet.tools.calcula.reports;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.engine.recording.Playback;
import cabinet.engine.recording.Ranking;
import cabinet.engine.recording.Verifier;
import cabinet.games.calcula.CalculaCommand;
import cabinet.games.calcula.CalculaState;
import cabinet.games.calcula.maths.Examiner;
import cabinet.games.calcula.tutor.Mastery;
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
import java.util.ArrayList;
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
  private TestConsole console;
  private PupilStore pupils;

  @BeforeEach
  void switchOn() {
    console = new TestConsole(home, InstalledCalcula.GAME);
    pupils = console.store.pupils(KernelStorage.LOCAL_PLAYER);
  }

  @AfterEach
  void switchOff() {
    console.close();
  }

  private Run<CalculaState, CalculaCommand> start(String keys) {
    Run<CalculaState, CalculaCommand> run =
        console.kernel.start(InstalledCalcula.on(console.store), Map.of(), Seed.chosen(1), _ -> {});
    console.navigator.play(run);
    console.type(keys);
    return run;
  }

  private static String question(Run<CalculaState, CalculaCommand> run) {
    return run.machine().state().tutor().open().orElseThrow().problem().text();
  }

  private int answers(String name) {
    return pupils.marks(pupils.find(name).orElseThrow()).size();
  }

  @Test
  void onlyANewPupilIsAskedTheirAge() {
    start("Adda\rback\rAda\r");
    assertThat(console.screen()).contains("How old are you?");
    console.type("7\r");
    start(" ADA \r");
    assertThat(console.screen()).contains("up to you, Ada!");
    assertThat(pupils.pupils()).extracting(Pupil::name).containsExactly("Ada");
  }

  @Test
  void aQuestionThatIsMetAgainAfterARewindOrATakeOverCountsOnce() {
    Run<CalculaState, CalculaCommand> run = start("Ada\r9\r" + TO_A_FIGHT);
    long asked = run.tally().ticks();
    String first = question(run);
    console.type("0\r");
    String second = question(run);
    console.type("0\r");

    run.rewindTo(new Playback<>(console.kernel.replay(run), asked));
    assertThat(question(run)).isEqualTo(first);
    console.type(Examiner.solve(first) + "\r");
    assertThat(question(run)).isNotEqualTo(second);
    assertThat(run.machine().state().tutor().learner().answered()).isEqualTo(2);

    console.navigator.play(
        console.kernel.fork(new Playback<>(console.kernel.replay(run), asked), Ranking.REWOUND));
    console.type("1\r");
    assertThat(pupils.marks(pupils.pupils().getFirst())).hasSize(2).noneMatch(Mark::right);
    console.type("1\r");
    assertThat(answers("Ada")).isEqualTo(3);
    Verifier.verify(console.kernel.replay(run));
  }

  @Test
  void aNewGameAvoidsTheWordedQuestionsThatAnotherHasJustAsked() {
    List<String> asked = new ArrayList<>();
    for (int game = 0; game < 25; game++) {
      Run<CalculaState, CalculaCommand> run =
          console.kernel.start(
              InstalledCalcula.on(console.store),
              Map.of("pupil", "Ada", "age", "9", "skills", "15"),
              Seed.chosen(1),
              _ -> {});
      console.navigator.play(run);
      console.type(TO_A_FIGHT);
      asked.add(question(run));
      console.type("0\r");
    }
    assertThat(asked).doesNotHaveDuplicates();
  }

  @Test
  void aGameThatIsRewoundToItsFirstPromptMayGoToSomebodyElse() {
    Run<CalculaState, CalculaCommand> run = start("Ada\r9\r" + TO_A_FIGHT + "0\r");
    run.rewindTo(new Playback<>(console.kernel.replay(run), 1));
    console.type("Ben\r6\r" + TO_A_FIGHT + "0\r0\r");
    assertThat(List.of(answers("Ada"), answers("Ben"))).containsExactly(1, 2);
  }

  @Test
  void aNewGameGoesOnFromTheRecordAndANewDayBringsReviews() {
    Run<CalculaState, CalculaCommand> run = start("Ada\r6\r" + TO_A_FIGHT);
    IntStream.range(0, 3).forEach(_ -> console.type(Examiner.solve(question(run)) + "\r"));
    assertThat(console.screen()).contains("New badge: Adding within 10!");
    console.stall(Duration.ofDays(1).toMillis());
    Run<CalculaState, CalculaCommand> next = start("Ada\r" + TO_A_FIGHT);
    assertThat(console.screen()).contains("Subtracting within 10");
    IntStream.range(0, 4).forEach(_ -> console.type(Examiner.solve(question(next)) + "\r"));
    assertThat(PupilReport.of(pupils.pupils().getFirst(), pupils).topics().getFirst().level())
        .isEqualTo(Mastery.MASTERED);
  }
}

package cabinet.learning;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cabinet.api.Description;
import cabinet.api.Event;
import cabinet.api.Game;
import cabinet.api.Key;
import cabinet.api.Pace;
import cabinet.api.Setup;
import cabinet.api.Status;
import cabinet.api.View;
import cabinet.engine.InstalledGame;
import cabinet.kernel.KernelStorage;
import cabinet.kernel.Run;
import cabinet.kernel.ranking.Seed;
import cabinet.learning.model.Answer;
import cabinet.learning.model.Enrol;
import cabinet.learning.model.Mark;
import cabinet.learning.model.Pupil;
import cabinet.testing.Abacus;
import cabinet.testing.Keys;
import cabinet.testing.TestConsole;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Outside facts on their way into a run, and answers on their way out. */
class LearningTest {
  private static final Pupil ADA = new Pupil(77, "Ada", 7);
  private static final int ROLL_CALL = '!';

  /** Each digit answers the question of that number, and {@code ?} asks for the facts again. */
  private static final class Quiz implements Game<Abacus.Beads, Abacus.Push> {
    private final Abacus slate = new Abacus(Pace.TURN_BASED, 1, 1);

    @Override
    public Description description() {
      return slate.description();
    }

    @Override
    public Abacus.Beads start(Setup setup) {
      return slate.start(setup);
    }

    @Override
    public void step(Abacus.Beads beads, List<Abacus.Push> pushes, Consumer<Event> events) {
      int key = pushes.getFirst().key();
      if (key == ROLL_CALL) {
        events.accept(new Enrol(ADA).asEvent());
      } else if (key == '?') {
        events.accept(new Event.Enquire());
      } else {
        events.accept(
            new Answer(key, new Mark(9, "1", 1, "test", key == '1', false), "Q", '1', key)
                .asEvent());
      }
      slate.step(beads, pushes, events);
    }

    @Override
    public Status status(Abacus.Beads beads) {
      return slate.status(beads);
    }

    @Override
    public View<Abacus.Beads, Abacus.Push> view() {
      return slate.view();
    }
  }

  @TempDir Path home;
  private final List<Long> briefedAt = new ArrayList<>();
  private final InstalledGame<Abacus.Beads, Abacus.Push> quiz =
      InstalledGame.of(new Quiz())
          .briefedBy((beads, _, _) -> {
            briefedAt.add(beads.ticks);
            return Optional.of(new Abacus.Push(ROLL_CALL));
          });
  private TestConsole desk;
  private PupilStore register;

  @BeforeEach
  void switchOn() {
    desk = new TestConsole(home, quiz);
    register = desk.store.pupils(KernelStorage.LOCAL_PLAYER);
  }

  @AfterEach
  void switchOff() {
    desk.close();
  }

  private Run<?, ?> start(String keys) {
    return play(desk.kernel.start(quiz, Map.of(), Seed.random(), _ -> {}), keys);
  }

  private static Run<?, ?> play(Run<?, ?> run, String keys) {
    for (int key : keys.chars().toArray()) {
      Keys.feed(run.machine(), new Key(key).press());
      run.step(_ -> {});
    }
    return run;
  }

  @Test
  void factsEnterAsRecordedCommandsAtEachSittingAndOnRequest() {
    start("1?");
    assertThat(desk.kernel.resume(0, _ -> {}).tally().ticks()).isEqualTo(5);
    assertThat(briefedAt).containsExactly(0L, 3L, 4L);
  }

  @Test
  void aQuestionCountsOnceWhicheverRunMeetsIt() {
    start("12");
    start("213");
    assertThat(register.marks(ADA)).extracting(Mark::right).containsExactly(true, false, false);
    assertThat(register.misses(ADA)).containsExactly(new PupilStore.Miss("1", "Q", '1', 2));
    assertThat(register.pausedRuns(ADA)).containsExactly(1L, 0L);
  }

  @Test
  void aRunThatWasTakenOverAddsNothing() {
    Run<?, ?> earlier = start("1");
    desk.kernel.resume(0, _ -> {});
    play(earlier, "2");
    assertThat(register.marks(ADA)).hasSize(1);
  }

  @Test
  void aStepThatThrowsAddsNothing() {
    Run<?, ?> run = start("1");
    assertThatThrownBy(() -> play(run, "f")).hasMessage("a bead fell off");
    run.abandon();
    assertThat(register.marks(ADA)).hasSize(1);
  }

  @Test
  void theRecordOutlivesItsRunsAndANewName() throws SQLException {
    start("1");
    desk.kernel.kill(0);
    try (Connection connection =
            DriverManager.getConnection("jdbc:sqlite:" + home.resolve("cabinet.db"));
        Statement pruning = connection.createStatement()) {
      pruning.executeUpdate("PRAGMA foreign_keys = ON; DELETE FROM runs");
    }
    assertThat(register.rename(ADA, "Zoë")).isTrue();
    start("2");
    assertThat(register.pupils()).containsExactly(new Pupil(77, "Zoë", 7));
    assertThat(register.marks(register.find("ZOË").orElseThrow())).hasSize(2);
  }

  @Test
  void deletingAPupilStopsAndErasesTheirRuns() {
    Run<?, ?> run = start("1");
    register.delete(ADA);
    assertThat(play(run, "2").isSuperseded()).isTrue();
    assertThat(register.pupils()).isEmpty();
    assertThat(desk.kernel.paused()).isEmpty();
  }

  @Test
  void anotherPlayerSeesNothing() {
    start("1");
    PupilStore other = desk.store.pupils(KernelStorage.LOCAL_PLAYER + 1);
    other.delete(ADA);
    assertThat(other.pupils()).isEmpty();
    assertThat(other.marks(ADA)).isEmpty();
    assertThat(register.marks(ADA)).hasSize(1);
  }
}

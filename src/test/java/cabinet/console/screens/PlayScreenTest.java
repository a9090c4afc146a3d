package cabinet.console.screens;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.Key;
import cabinet.api.Outcome;
import cabinet.api.Size;
import cabinet.console.Screen;
import cabinet.engine.recording.Ranking;
import cabinet.engine.recording.Tally;
import cabinet.kernel.saving.RunStore;
import cabinet.kernel.saving.StoreFailure;
import cabinet.storage.DataFolder;
import cabinet.storage.Storage;
import cabinet.storage.sqlite.SqliteStorage;
import cabinet.testing.Abacus;
import cabinet.testing.Programs;
import cabinet.testing.TestConsole;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlayScreenTest {
  @TempDir Path home;
  private final AtomicBoolean diskIsFull = new AtomicBoolean();
  private TestConsole desk;

  @BeforeEach
  void startAGame() {
    Storage real = new SqliteStorage(new DataFolder(home));
    RunStore runs =
        proxy(
            RunStore.class,
            (_, method, arguments) -> {
              if (diskIsFull.get() && method.getName().equals("write")) {
                throw new StoreFailure(StoreFailure.Kind.UNAVAILABLE, "The disk is full");
              }
              return method.invoke(real.runs(), arguments);
            });
    Storage failing =
        proxy(
            Storage.class,
            (_, method, arguments) ->
                method.getName().equals("runs") ? runs : method.invoke(real, arguments));
    desk =
        new TestConsole(failing, Abacus.realTime(), Abacus.turnBased()).atStartScreen().type("s");
  }

  private static <T> T proxy(Class<T> type, InvocationHandler handler) {
    return type.cast(Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, handler));
  }

  @AfterEach
  void switchOff() {
    desk.close();
  }

  @Test
  void ticksKeepTheirGridWhenWakingIsLate() {
    for (int i = 0; i < 100; i++) {
      desk.stall(70).pass(0);
    }
    assertThat(desk.screen()).contains("tick 70.");
  }

  @Test
  void aStallIsNotMadeUpForInABurst() {
    assertThat(desk.stall(5000).pass(99).screen()).contains("tick 1.");
  }

  @Test
  void aResumedGameCountsDownForASecond() {
    desk.pass(300).press(Key.ESCAPE, Key.RIGHT).type("r");
    assertThat(desk.pass(900).screen()).contains("Resuming in 1", "tick 3.");
    assertThat(desk.pass(100).screen()).contains("tick 4.").doesNotContain("Resuming");
  }

  @Test
  void aKeySkipsTheCountdownAndCounts() {
    assertThat(desk.press(Key.ESCAPE, Key.RIGHT).type("r5").screen()).contains("total 5, tick 1.");
  }

  @Test
  void helpStopsTheGame() {
    assertThat(desk.press(Key.F1).pass(5000).press(Key.ESCAPE).screen())
        .contains("tick 0.", "Resuming in 3");
  }

  @Test
  void aWindowThatShrinksPausesTheGameUntilAKeyAfterItGrows() {
    assertThat(desk.resize(new Size(10, 40)).screen()).contains("Needs 80 x 24", "Now 40 x 10");
    assertThat(desk.resize(new Size(0, 0)).type("9").pass(5000).screen()).isEmpty();
    assertThat(desk.resize(Size.STANDARD).pass(5000).screen())
        .contains("PAUSED", "total 0, tick 0.");
    assertThat(desk.console.wakeAt()).isEqualTo(Screen.NEVER);
    assertThat(desk.press(Key.SPACE).screen()).contains("tick 1.");
  }

  @Test
  void controlCSavesAndQuits() {
    desk.type("6").pass(100).press(Key.F1, Key.control('c'));
    assertThat(desk.console.isOver()).isTrue();
    assertThat(desk.kernel.paused(0).tally())
        .isEqualTo(new Tally(1, 100, 6, Outcome.PLAYING, Ranking.RANKED));
  }

  @Test
  void aFinishedGameShowsItsResultAndLeavesTheList() {
    assertThat(desk.type("7w").pass(100).press(Key.ENTER).type("sw").pass(1000).screen())
        .as("keys meant for the game do not dismiss it")
        .contains("YOU WIN", "All counted.", "Score 7", "A new best!");
    assertThat(desk.press(Key.ENTER).type("3w").pass(1000).screen())
        .contains("Number 2 in the table");
    assertThat(desk.press(Key.ESCAPE).screen()).contains("Esc pauses a game");
  }

  @ParameterizedTest
  @CsvSource({"f,a bead fell off", "g,out of chalk"})
  void aGameThatThrowsStopsAloneAndResumesFromBefore(String key, String fault) {
    desk.type("8").pass(1900).type(key).pass(100).screen();
    assertThat(desk.pass(0).screen())
        .contains("has a fault", "Type 's'")
        .containsIgnoringWhitespaces(fault);
    assertThat(desk.press(Key.RIGHT).type("r").screen()).contains("total 8, tick 19.");
  }

  @Test
  void aFullDiskIsToldAtOnceAndSavingResumesByItself() {
    desk.kernel.flush();
    diskIsFull.set(true);
    desk.type("5").pass(500);
    Programs.await(
        "the warning",
        desk::screen,
        screen -> screen.contains("Not saved yet") && screen.contains("The disk is full"));
    desk.press(Key.ESCAPE).type("s2").pass(100).press(Key.ESCAPE);
    assertThat(desk.type("q").screen()).contains("could not be saved yet");
    diskIsFull.set(false);
    Programs.await("the warning to go", desk::screen, screen -> !screen.contains("Not saved yet"));
    assertThat(desk.kernel.paused()).extracting(run -> run.tally().score()).containsExactly(5L, 2L);
  }
}

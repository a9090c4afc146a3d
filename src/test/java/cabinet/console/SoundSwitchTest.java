package cabinet.console;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.Key;
import cabinet.api.Sound;
import cabinet.engine.InstalledGame;
import cabinet.games.snake.Snake;
import cabinet.testing.TestConsole;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SoundSwitchTest {
  @TempDir Path home;

  @Test
  void aGamesSoundsAreHeard() {
    try (TestConsole desk = desk().withSound()) {
      assertThat(crash(desk)).contains(Sound.DEATH);
    }
  }

  @Test
  void mutingIsRememberedUntilItIsUndone() {
    try (TestConsole desk = desk().withSound()) {
      assertThat(desk.press(Key.F2).screen()).contains("Sound is off");
      assertThat(crash(desk)).isEmpty();
    }
    try (TestConsole desk = desk().withSound()) {
      assertThat(crash(desk)).isEmpty();
      assertThat(desk.press(Key.F2).screen()).contains("Sound is on");
    }
    try (TestConsole desk = desk().withSound()) {
      assertThat(crash(desk)).contains(Sound.DEATH);
    }
  }

  @Test
  void aSilentDisplaySaysSoAndMutesNothing() {
    try (TestConsole desk = desk()) {
      assertThat(desk.press(Key.F2).screen()).contains("no sound here");
      assertThat(desk.kernel.settings().isMuted()).isFalse();
    }
  }

  private TestConsole desk() {
    return new TestConsole(home, InstalledGame.of(new Snake())).atStartScreen();
  }

  private static List<Sound> crash(TestConsole desk) {
    assertThat(desk.type("s").pass(10_000).screen()).contains("GAME OVER");
    return desk.heard;
  }
}

package cabinet.games;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.Device;
import cabinet.api.Event;
import cabinet.api.Input;
import cabinet.api.Key;
import cabinet.api.Sound;
import cabinet.cli.Games;
import cabinet.engine.AttachedView;
import cabinet.engine.InstalledGame;
import cabinet.engine.Machine;
import cabinet.render.Frame;
import cabinet.render.Look;
import cabinet.testing.Play;
import cabinet.testing.TestConsole;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The two shooters' keys, from the keyboard to the recording. */
class ShooterControlsTest {
  private static final String INVADERS = "space-invaders";
  private static final String CHICKENS = "chicken-invaders";

  private static Play<?, ?> play(String id, Device device) {
    Play<?, ?> play = Play.of(Games.CATALOGUE.get(id).game(), 1);
    play.view().on(device);
    return play;
  }

  /** The column of the cannon or the ship. */
  private static int column(Frame picture) {
    return picture.lines().stream()
        .mapToInt(line -> Math.max(line.indexOf("[===]"), line.indexOf("/=A=\\")))
        .filter(column -> column >= 0)
        .findFirst()
        .orElseThrow();
  }

  private static int travelIn(int ticks, Play<?, ?> play) {
    int before = column(play.picture(Look.PLAIN));
    return column(play.tick(ticks).picture(Look.PLAIN)) - before;
  }

  @Test
  void holdingSpaceGoesOnFiringAfterATapOfLeft() {
    Play<?, ?> play = play(CHICKENS, Device.WINDOW).press(Key.SPACE).tick(6);
    play.press(Key.LEFT).tick(2).feed(new Input.Release(Key.LEFT)).tick(4).events().clear();
    assertThat(play.tick(30).events()).filteredOn(Sound.SHOOT::equals).hasSize(5);
    play.feed(new Input.Release(Key.SPACE)).events().clear();
    assertThat(play.tick(30).events()).doesNotContain(Sound.SHOOT);
  }

  @ParameterizedTest
  @ValueSource(strings = {INVADERS, CHICKENS})
  void holdingLeftGoesOnAfterATapOfRight(String id) {
    Play<?, ?> play = play(id, Device.WINDOW);
    assertThat(travelIn(3, play.press(Key.LEFT))).isEqualTo(-3);
    assertThat(travelIn(2, play.press(Key.RIGHT))).isEqualTo(2);
    assertThat(travelIn(4, play.feed(new Input.Release(Key.RIGHT)))).isEqualTo(-4);
    assertThat(travelIn(4, play.feed(new Input.Release(Key.LEFT)))).isZero();
  }

  @ParameterizedTest
  @ValueSource(strings = {INVADERS, CHICKENS})
  void aTerminalsFirstReleaseEndsTheGlideThatItsPressBegan(String id) {
    Play<?, ?> play = play(id, Device.TERMINAL);
    assertThat(travelIn(3, play.press(Key.LEFT))).isEqualTo(-3);
    assertThat(travelIn(3, play.feed(new Input.Release(Key.LEFT)))).isZero();
  }

  @ParameterizedTest
  @CsvSource({"s,-1", "x,0"})
  void downStopsTheCannonAfterOneMoreDotAndXAtOnce(char key, int travel) {
    Play<?, ?> play = play(INVADERS, Device.TERMINAL).press(Key.LEFT).tick(2);
    assertThat(travelIn(5, play.press(Key.of(key)))).isEqualTo(travel);
  }

  @Test
  void anInterruptionAlsoEndsATapThatStillWaitsForItsTick() {
    Play<?, ?> play = play(INVADERS, Device.TERMINAL).press(Key.LEFT);
    play.view().letGo();
    assertThat(travelIn(5, play)).isZero();
  }

  @ParameterizedTest
  @CsvSource({
    "true,help",
    "false,help",
    "true,rewind",
    "false,rewind",
    "true,leave",
    "false,leave"
  })
  void theCannonStandsStillAfterAnInterruption(boolean releases, String how, @TempDir Path home) {
    try (TestConsole desk = new TestConsole(home, Games.CATALOGUE.get(INVADERS))) {
      desk.console.plugInto(releases ? Device.WINDOW : Device.TERMINAL);
      int start = column(desk.atStartScreen().press(Key.ENTER).picture(Look.PLAIN));
      desk.press(Key.LEFT).pass(1400);
      switch (how) {
        case "help" -> desk.press(Key.F1).press(Key.ESCAPE);
        case "rewind" -> desk.press(Key.TAB).press(Key.LEFT).press(Key.ENTER);
        default -> desk.press(Key.ESCAPE).press(Key.RIGHT).type("r");
      }
      assertThat(desk.screen()).contains("Resuming in");
      int resumed = column(desk.picture(Look.PLAIN));
      assertThat(resumed).as("between the edge and the start").isBetween(1, start - 1);
      assertThat(column(desk.pass(1500).picture(Look.PLAIN))).isEqualTo(resumed);
      assertThat(desk.screen()).doesNotContain("Resuming in");
    }
  }

  @ParameterizedTest
  @CsvSource({INVADERS + ",a", CHICKENS + ",w"})
  void keysThatAreHeldAgainstAnEdgeAddOnlyTheShotsToARecording(String id, char way) {
    InstalledGame<?, ?> game = Games.CATALOGUE.get(id);
    Machine<?, ?> machine = Machine.start(game, game.setUp(1, Map.of(), false, _ -> {}));
    AttachedView<?, ?> view = machine.attach(0).on(Device.WINDOW);
    view.feed(Key.of(way).press());
    view.feed(Key.SPACE.press());
    List<Event> events = new ArrayList<>();
    int commands = IntStream.range(0, 60).map(_ -> machine.step(events::add).size()).sum();
    assertThat(commands).isEqualTo(2 + Collections.frequency(events, Sound.SHOOT));
  }

  @Test
  void onlyATerminalWithoutReleasesIsToldOfGliding() {
    assertThat(play(INVADERS, Device.TERMINAL).screen())
        .contains("Left, Right glide  Down stop  Space fire  Esc pause");
    assertThat(play(INVADERS, Device.BROWSER).screen())
        .contains("Left, Right move  Space fire  Esc pause");
    assertThat(play(CHICKENS, Device.TERMINAL).screen())
        .contains("Arrows glide  x stop  Space fire  Esc pause");
    assertThat(play(CHICKENS, Device.WINDOW).screen())
        .contains("Arrows move  Space fire  Esc pause");
  }
}

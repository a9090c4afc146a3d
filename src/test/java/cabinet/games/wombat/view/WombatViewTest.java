package cabinet.games.wombat.view;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.Device;
import cabinet.api.Event;
import cabinet.api.Input;
import cabinet.api.Input.Pointer.Action;
import cabinet.api.Key;
import cabinet.api.Outcome;
import cabinet.api.Setup;
import cabinet.api.Sprite;
import cabinet.engine.AutopilotDriver;
import cabinet.engine.InstalledGame;
import cabinet.engine.recording.Playback;
import cabinet.engine.recording.Recorder;
import cabinet.games.wombat.DrawnMazes;
import cabinet.games.wombat.Lobby;
import cabinet.games.wombat.WombatCommand;
import cabinet.games.wombat.WombatMaze;
import cabinet.games.wombat.WombatState;
import cabinet.render.Bitmap;
import cabinet.render.Cells;
import cabinet.render.Look;
import cabinet.testing.Play;
import cabinet.testing.TestConsole;
import cabinet.testing.Tmux;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WombatViewTest {
  private final Play<WombatState, WombatCommand> title =
      new Play<>(new WombatMaze(), new Setup(1, Map.of(), Map.of(), true));

  @Test
  void keysWorkTheMenuWhileTheClockWaits() {
    assertThat(title.tick(200).screen()).contains("START GAME", "INSTRUCTIONS", "EXIT");
    assertThat(title.type("s").press(Key.ENTER).tick(1).screen()).contains("HOW TO PLAY");
    title.press(Key.ENTER, Key.DOWN, Key.DOWN, Key.ENTER).tick(1);
    assertThat(title.events()).endsWith(new Event.Leave());
    assertThat(title.press(Key.UP, Key.ENTER).tick(1).screen()).contains("Forest 1/3", " 60");
  }

  @Test
  void theInstructionsAreTrueOfTheDevice() {
    assertThat(title.press(Key.DOWN, Key.ENTER).tick(1).screen())
        .contains("Walk with the arrows or WASD.", "Press x to stand still.", "press Space for");
    title.view().on(Device.WINDOW);
    assertThat(title.screen()).contains("Let go to stand still.");
  }

  @Test
  void aKeyThatStaysDownMovesTheHighlightOnce() {
    title.view().on(Device.WINDOW);
    assertThat(title.press(Key.DOWN).tick(9).state().lobby.highlighted)
        .isEqualTo(Lobby.Item.INSTRUCTIONS);
  }

  @Test
  void debrisShowsForFourteenTicks() {
    var play = DrawnMazes.on("Wo#D#E").press(Key.SPACE);
    assertThat(play.tick(13).screen()).contains("=W>*:*");
    assertThat(play.tick(1).screen()).doesNotContain("*:*");
  }

  @Test
  void afterASeekEveryMomentLooksAsItDidInPlay() {
    var game = InstalledGame.of(new WombatMaze());
    var recorder = new Recorder<>(game, game.setUp(1, Map.of(), true, _ -> {}));
    var view = recorder.machine().attach(0);
    var pilot = new AutopilotDriver<>(recorder.machine());
    List<List<Sprite>> seen = new ArrayList<>();
    while (recorder.machine().state().mazeNumber() < 3 && !recorder.machine().status().isOver()) {
      seen.add(List.copyOf(view.picture(Look.PIXELS).sprites()));
      pilot.fly();
      recorder.step(_ -> {});
    }
    var playback = new Playback<>(recorder.replay(), 0);
    for (int tick = seen.size() - 1; tick >= 0; tick -= 5) {
      playback.seek(tick);
      assertThat(playback.view().picture(Look.PIXELS).sprites())
          .as("tick %d", tick)
          .isEqualTo(seen.get(tick));
    }
  }

  @Test
  void theMouseWorksTheMenuInATerminal() {
    int row =
        title.picture(Look.PLAIN).lines().stream()
            .map(String::strip)
            .toList()
            .indexOf("INSTRUCTIONS");
    title.feed(new Input.Pointer(Action.MOVE, row + 0.5, 41)).tick(1);
    assertThat(title.state().lobby.highlighted).isEqualTo(Lobby.Item.START);
    assertThat(
            title
                .feed(new Input.Pointer(Action.MOVE, row + 0.5, 40))
                .tick(1)
                .state()
                .lobby
                .highlighted)
        .isEqualTo(Lobby.Item.INSTRUCTIONS);
    assertThat(title.feed(new Input.Pointer(Action.DOWN, row + 0.5, 40)).tick(1).screen())
        .contains("HOW TO PLAY");
    assertThat(title.feed(new Input.Pointer(Action.DOWN, 0, 0)).tick(1).screen())
        .contains("START GAME");
    assertThat(title.feed(new Input.Pointer(Action.DOWN, row - 1.5, 40)).tick(1).screen())
        .contains("Forest 1/3");
  }

  @Test
  void aRockIsClickedInEitherRowOfHalfBlocksThatShowsIt() {
    for (double row : new double[] {2.5, 3.5}) {
      var play = DrawnMazes.on("W.#D", ".o#E");
      assertThat(Cells.half(play.tick(50).picture(Look.FULL).cell((int) row, 5), row > 3))
          .isEqualTo(250);
      assertThat(play.feed(new Input.Pointer(Action.DOWN, row, 5.5)).tick(1).state().ground.rocks)
          .isEmpty();
    }
  }

  @Test
  void withoutFullColourOrUnicodeTheMazeIsInGlyphs() {
    for (Look look :
        List.of(
            Look.PLAIN, new Look(Look.Colours.SIXTEEN, true), new Look(Look.Colours.FULL, false))) {
      assertThat(DrawnMazes.on("#W.o#D#E").picture(look).toString())
          .contains("###=W>   (O)###~D~###[E]###");
    }
  }

  @Test
  void everySpriteOfEveryScreenIsOnItsSheetAndThePointerOnTop() {
    Set<Sprite> shown = new HashSet<>(title.picture(Look.PIXELS).sprites());
    title.feed(new Input.Pointer(Action.MOVE, 0, 0)).press(Key.DOWN, Key.ENTER).tick(1);
    title.fly(
        4000,
        state -> {
          if (title.ticks() % 7 == 1 && state.fate == WombatState.Fate.RUNNING) {
            List<Sprite> sprites = title.picture(Look.PIXELS).sprites();
            assertThat(sprites.getLast()).isEqualTo(Icon.pointer(false, 0, 0));
            shown.addAll(sprites);
          }
          return false;
        });
    assertThat(title.status().outcome()).isEqualTo(Outcome.WON);
    for (var ending :
        List.of(title, DrawnMazes.on("WD#E").tick(99), DrawnMazes.on("W#D#E").tick(4000))) {
      shown.addAll(ending.picture(Look.PIXELS).sprites());
    }
    Map<String, Bitmap> sheets = new HashMap<>();
    assertThat(shown)
        .allMatch(sprite ->
            sheets
                .computeIfAbsent(sprite.sheet().name(), name -> Bitmap.named(name).orElseThrow())
                .holds(sprite));
    assertThat(sheets).hasSize(15);
  }

  @Test
  void aKeyThatCameUpDuringABreakIsNotTakenToBeHeld(@TempDir Path home) {
    try (TestConsole console =
        new TestConsole(home, InstalledGame.of(new WombatMaze())).atStartScreen()) {
      console
          .type("s")
          .press(Key.ENTER, Key.DOWN)
          .pass(40)
          .press(Key.ESCAPE, Key.RIGHT)
          .type("r")
          .pass(2000);
      assertThat(console.picture(Look.PLAIN).lines().get(4)).contains("vWv");
    }
  }

  @Test
  void aClickInARealTerminalSmashesARock(@TempDir Path home) {
    try (Tmux tmux = new Tmux(home)) {
      tmux.run("NO_COLOR=1 cabinet play wombat --seed 1").await("START GAME");
      assertThat(tmux.ask("#{mouse_all_flag}")).isEqualTo("1");
      click(tmux, "START GAME");
      tmux.await("Forest 1/3").press("Down").await("###vWv      (O)");
      tmux.press("Right").await("=W>(O)");
      click(tmux, ">(O)");
      tmux.await("###            ######");
    }
  }

  /** Sends what a terminal sends for a click on the last character of the text. */
  private static void click(Tmux tmux, String text) {
    List<String> lines = tmux.screen().lines().toList();
    int row =
        IntStream.range(0, lines.size())
            .filter(i -> lines.get(i).contains(text))
            .findFirst()
            .orElseThrow();
    String place = "\033[<0;" + (lines.get(row).indexOf(text) + text.length()) + ";" + (row + 1);
    tmux.tmux("send-keys", "-l", place + "M" + place + "m");
  }
}

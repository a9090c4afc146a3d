package cabinet.console.screens;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.Input;
import cabinet.api.Key;
import cabinet.api.Size;
import cabinet.console.Screen;
import cabinet.render.Look;
import cabinet.testing.Abacus;
import cabinet.testing.TestConsole;
import cabinet.tools.escape.InstalledEscape;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StartScreenTest {
  @TempDir Path home;
  private TestConsole desk;

  @BeforeEach
  void switchOn() {
    desk =
        new TestConsole(home, Abacus.realTime(), Abacus.turnBased(), InstalledEscape.GAME)
            .atStartScreen();
  }

  @AfterEach
  void switchOff() {
    desk.close();
  }

  private void pauseGames(String scores) {
    scores.chars().forEach(digit -> desk.type("s" + (char) digit).pass(100).press(Key.ESCAPE));
  }

  @Test
  void itShowsTheThreeInstructionsAndHighlightsTheFirstGame() {
    assertThat(desk.screen())
        .containsSubsequence(
            "Type 's' to start a game",
            "Type 'r' to resume a game",
            "Type 'k' to end a game",
            " Abacus",
            " Slate");
    assertThat(desk.screen()).contains("Adds digits.");
    assertThat(desk.press(Key.UP, Key.RIGHT).highlighted()).containsExactly("Abacus");
  }

  @Test
  void eachColumnKeepsItsRow() {
    pauseGames("123");
    assertThat(desk.press(Key.DOWN, Key.RIGHT, Key.DOWN, Key.DOWN, Key.DOWN).highlighted())
        .containsExactly("2: Abacus 3 0:00");
    assertThat(desk.press(Key.LEFT).highlighted()).containsExactly("Slate");
    assertThat(desk.press(Key.RIGHT).highlighted()).containsExactly("2: Abacus 3 0:00");
  }

  @Test
  void theHighlightedInstanceIsResumedOrEndedAndNoOther() {
    pauseGames("456");
    assertThat(desk.press(Key.RIGHT, Key.DOWN).type("R").screen()).contains("total 5,");
    assertThat(desk.press(Key.ESCAPE).type("k").screen())
        .contains("0: Abacus", "2: Abacus", "Ended 1: Abacus");
    assertThat(desk.highlighted()).containsExactly("2: Abacus 6 0:00");
    assertThat(desk.type("u").highlighted()).containsExactly("1: Abacus 5 0:00");
  }

  @Test
  void endingTheLastPausedGameMovesTheHighlightBack() {
    pauseGames("1");
    assertThat(desk.press(Key.RIGHT).type("kk").highlighted()).containsExactly("Abacus");
  }

  @Test
  void fromTheGamesColumnNothingIsEnded() {
    pauseGames("1");
    assertThat(desk.type("k").screen()).contains("0: Abacus", "Press Right");
  }

  @Test
  void enterStartsOrResumes() {
    desk.press(Key.DOWN, Key.ENTER).type("7").press(Key.ESCAPE, Key.RIGHT, Key.ENTER);
    assertThat(desk.screen()).contains("total 7,").doesNotContain("Resuming");
  }

  @Test
  void theListScrolls() {
    pauseGames("1".repeat(30));
    assertThat(desk.press(Key.RIGHT, Key.END).screen())
        .contains("30 of 30", "19: Abacus")
        .doesNotContain("18: Abacus");
    assertThat(desk.press(Key.PAGE_UP).highlighted()).containsExactly("18: Abacus 1 0:00");
  }

  @Test
  void aPausedGamesScreenIsPreviewedEvenWithoutColour() {
    desk.press(Key.END).type("s").press(Key.ESCAPE, Key.RIGHT);
    assertThat(desk.picture(Look.PLAIN).toString())
        .containsPattern("# *P.*#")
        .containsPattern("#.* X *#");
  }

  @Test
  void aPasteRunsNoCommand() {
    desk.console.handle(new Input.Paste("sq"));
    assertThat(desk.screen()).contains("Esc pauses a game");
  }

  @Test
  void itAsksForNoTimeWhileIdleAndIsCentredOnALargeScreen() {
    assertThat(desk.console.wakeAt()).isEqualTo(Screen.NEVER);
    assertThat(
            desk.resize(new Size(44, 120)).picture(Look.FULL).lines().get(16).indexOf("Type 's'"))
        .isEqualTo(22);
  }

  @Test
  void helpIsForTheCurrentScreen() {
    assertThat(desk.press(Key.F1).screen()).contains("end the highlighted paused game", "Ctrl-C");
    assertThat(desk.press(Key.ESCAPE).type("t").press(Key.F1).screen()).contains("choose a game");
    assertThat(desk.press(Key.ESCAPE, Key.ESCAPE).type("s").press(Key.F1).screen())
        .containsPattern("0-9 +add");
  }

  @Test
  void optionsAreRememberedAndGiveTheirOwnScoreTable() {
    assertThat(desk.type("o").press(Key.RIGHT).highlighted())
        .containsExactly("difficulty ‹ hard ›");
    desk.close();
    switchOn();
    assertThat(desk.type("s8w").pass(1000).type("t").screen())
        .contains("difficulty=hard")
        .containsPattern("1 +8 +0:00 +won");
  }

  @Test
  void aBadOptionIsRefusedWhereItIsTyped() {
    desk.press(Key.END).type("o").press(Key.ENTER).type("nowhere.txt").press(Key.ENTER);
    assertThat(desk.screen()).contains("not found");
    desk.press(Key.ESCAPE, Key.DOWN, Key.DOWN, Key.ENTER).type("many").press(Key.ENTER);
    assertThat(desk.screen()).contains("ships takes a number from 0 to 10000, not 'many'.");
    desk.press(Key.control('u')).type("0").press(Key.ENTER, Key.ESCAPE);
    assertThat(desk.type("s").pass(3000).screen()).contains("Level 1/").doesNotContain("*");
  }

  @Test
  void aGameInPlayElsewhereIsTakenOverOnlyOnPurpose() {
    desk.type("s4").pass(1000).kernel.flush();
    try (TestConsole other = new TestConsole(home, Abacus.realTime()).atStartScreen()) {
      assertThat(other.press(Key.RIGHT).type("ry").screen())
          .as("a key typed ahead is no answer")
          .contains("being played somewhere else");
      assertThat(other.pass(600).type("y").screen()).contains("total 4,");
      desk.pass(500).kernel.flush();
      assertThat(desk.pass(100).screen()).contains("taken over", "Type 's'");
    }
  }
}

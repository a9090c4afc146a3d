package cabinet.console.screens;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.Key;
import cabinet.api.Outcome;
import cabinet.cli.Games;
import cabinet.engine.recording.Ranking;
import cabinet.engine.recording.Tally;
import cabinet.engine.recording.Verifier;
import cabinet.kernel.Summary;
import cabinet.testing.Abacus;
import cabinet.testing.TestConsole;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReplayScreenTest {
  @TempDir Path home;
  private TestConsole desk;

  /** Starts a game, and scores a point on each of its first 50 ticks. */
  @BeforeEach
  void playFiveSeconds() {
    desk =
        new TestConsole(home, Abacus.realTime(), Games.CATALOGUE.get("snake"))
            .atStartScreen()
            .type("s");
    IntStream.range(0, 50).forEach(_ -> desk.type("1").pass(100));
  }

  @AfterEach
  void switchOff() {
    desk.close();
  }

  private void finish() {
    desk.type("w").pass(1000);
  }

  @Test
  void theScrubberStepsAndJumpsAndEscapeLosesNothing() {
    assertThat(desk.press(Key.TAB).pass(3000).screen()).contains("REWIND", "tick 50.", "0:05/0:05");
    assertThat(desk.type(",,,.").screen()).contains("tick 48.");
    assertThat(desk.type("4").press(Key.LEFT).screen()).contains("total 18, tick 18.");
    assertThat(desk.press(Key.ESCAPE).screen()).contains("total 50,", "Resuming");
    assertThat(desk.press(Key.ESCAPE).kernel.paused(0).tally())
        .isEqualTo(new Tally(50, 5000, 50, Outcome.PLAYING, Ranking.RANKED));
  }

  @Test
  void playingOnAfterARestartUnranksTheRunAndItsReplayShowsItAsItFinallyWent() {
    desk.press(Key.control('c')).close();
    desk =
        new TestConsole(home, Abacus.realTime())
            .atStartScreen()
            .press(Key.RIGHT, Key.ENTER, Key.TAB)
            .type("2")
            .press(Key.ENTER);
    assertThat(desk.type("7w").pass(1000).screen()).contains("Not ranked: rewound");
    assertThat(desk.press(Key.ESCAPE).type("h").highlighted())
        .singleElement()
        .asString()
        .startsWith("0: Abacus won 17 0:01")
        .endsWith("rewound");
    assertThat(desk.press(Key.ENTER).pass(5000).screen()).contains("total 17, tick 11.", "THE END");
    assertThat(desk.kernel.scores().tables("abacus")).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"n,200", "y,40"})
  void aLongRewindAsksFirstAndTypingOnDoesNotAnswer(String answer, int ticksLeft) {
    desk.pass(15_000)
        .press(Key.TAB)
        .type("2")
        .press(Key.ENTER)
        .pass(600)
        .type("20")
        .press(Key.ENTER);
    assertThat(desk.screen()).contains("The last 0:16 of this game");
    desk.type(answer).press(Key.control('c'));
    assertThat(desk.kernel.paused(0).tally().ticks()).isEqualTo(ticksLeft);
  }

  @Test
  void playingOnFromTheVeryLatestMomentIsNoRewind() {
    assertThat(desk.press(Key.TAB, Key.ENTER, Key.ESCAPE).kernel.paused(0).tally().ranking())
        .isEqualTo(Ranking.RANKED);
  }

  @Test
  void rewindingFromTheEndStartsANewProcessAndLeavesTheFinishedRun() {
    finish();
    assertThat(desk.press(Key.TAB).screen()).contains("tick 31.");
    assertThat(desk.press(Key.END, Key.ENTER).screen()).contains("Go back a little first");
    desk.type("5").press(Key.ENTER, Key.ESCAPE);
    assertThat(desk.screen()).contains("Type 's'").containsPattern("1: Abacus +25 ");
    assertThat(desk.kernel.history())
        .singleElement()
        .extracting(Summary::tally)
        .isEqualTo(new Tally(51, 5100, 50, Outcome.WON, Ranking.RANKED));
  }

  @ParameterizedTest
  @CsvSource({"--,0.25x,1", "-,0.5x,2", "'',1x,3", "+,2x,6", "+++++,16x,48"})
  void aReplayRunsFromAQuarterToSixteenTimesAsFast(String keys, String speed, int ticks) {
    finish();
    assertThat(desk.press(Key.ESCAPE).type("h").press(Key.ENTER).type(keys).pass(300).screen())
        .contains(speed, "tick " + ticks + ".");
    assertThat(desk.type(" ").pass(1000).screen()).contains("tick " + ticks + ".");
  }

  @Test
  void aScoreOpensItsReplayWhichCanBeTakenOver() {
    finish();
    desk.press(Key.ENTER)
        .type("3w")
        .pass(1000)
        .press(Key.ESCAPE)
        .type("t")
        .press(Key.RIGHT, Key.DOWN, Key.ENTER);
    assertThat(desk.pass(500).screen()).contains("Won with 3");
    desk.press(Key.ESCAPE, Key.UP, Key.ENTER).pass(1000).press(Key.ENTER, Key.ESCAPE);
    assertThat(desk.kernel.paused(2).tally())
        .isEqualTo(new Tally(10, 1000, 10, Outcome.PLAYING, Ranking.TAKEN_OVER));
  }

  @Test
  void aDemoIsNotStoredUnlessItIsTakenOver() {
    assertThat(desk.press(Key.ESCAPE).type("d").screen()).contains("Abacus has no autopilot.");
    assertThat(desk.press(Key.DOWN).type("d").pass(15_000).screen())
        .contains("DEMO")
        .doesNotContain("Apples 0/");
    assertThat(desk.type("k").screen()).contains("Type 's'").doesNotContain(": Snake");
    desk.type("d").pass(15_000).press(Key.ENTER, Key.ESCAPE);
    Summary taken = desk.kernel.paused(1);
    assertThat(List.of(taken.tally().ranking(), taken.tally().playedMillis()))
        .containsExactly(Ranking.TAKEN_OVER, 15_025L);
    Verifier.verify(desk.kernel.replay(taken));
  }

  @Test
  void theDailyChallengeHasTheDaysSeedAndItsOwnTable() {
    desk.press(Key.ESCAPE)
        .type("c")
        .press(Key.ESCAPE)
        .type("c")
        .press(Key.ESCAPE)
        .stall(86_400_000)
        .type("c")
        .press(Key.ESCAPE);
    assertThat(desk.kernel.setupOf(1).seed())
        .isEqualTo(desk.kernel.setupOf(2).seed())
        .isNotEqualTo(desk.kernel.setupOf(3).seed());
    assertThat(desk.kernel.paused(3).table().label()).isEqualTo("daily=2030-01-02");
  }
}

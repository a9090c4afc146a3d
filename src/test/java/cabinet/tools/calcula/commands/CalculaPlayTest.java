package cabinet.tools.calcula.commands;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.cli.Shell;
import cabinet.testing.Tmux;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Calcula played through the real program. */
class CalculaPlayTest {
  @TempDir Path home;

  private int answersOnRecord() {
    return new Shell(home).json("calcula", "pupils").get(0).get("answers").asInt();
  }

  @Test
  void aPupilWhoReadsOnlyTheScreenReachesTheEndingAndCanThenStartAnew() throws IOException {
    int answers = 0;
    try (Conversation game = new Conversation(home, "--seed", "3")) {
      game.say("Ada");
      game.say("6");
      while (!game.isOver() && answers < 500) {
        if (game.question().isPresent()) {
          assertThat(game.answer(0)).contains("Right!");
          answers++;
        } else {
          game.seek();
        }
      }
      assertThat(game.hangUp()).isZero();
      assertThat(game.transcript())
          .contains(
              "Quotient Cove",
              "Minus Mountain",
              "Castle Muddle",
              "Ada saved Calcula, with " + answers + " right answers")
          .doesNotContain("\033", "cabinet:");
    }
    Shell shell = new Shell(home);
    assertThat(answersOnRecord()).isEqualTo(answers);
    assertThat(shell.json("history").findValuesAsString("status")).containsExactly("won");
    assertThat(shell.run("replay", "0", "--verify").status()).isZero();
    assertThat(shell.run("calcula", "--pupil", "Ada").out()).contains("up to you, Ada!");
  }

  @Test
  void aPupilFaintsAndGoesOnInTheSameProcess() throws IOException {
    try (Conversation game =
        new Conversation(home, "--pupil", "Ada", "--age", "14", "--seed", "1")) {
      game.seek();
      while (game.question().isPresent()) {
        assertThat(game.answer(1)).contains("How: ");
      }
      assertThat(game.say("")).contains("Health 30/30 | Coins 5", "wheelbarrow");
      game.seek();
      assertThat(game.answer(0)).contains("Right!");
      assertThat(game.hangUp()).isZero();
    }
    assertThat(new Shell(home).json("ps")).hasSize(1);
  }

  @Test
  void beingKilledInAFightLosesNoAnswer() throws IOException {
    Optional<String> waiting;
    try (Conversation game =
        new Conversation(home, "--pupil", "Ada", "--age", "9", "--seed", "1")) {
      game.seek();
      game.answer(0);
      game.answer(1);
      waiting = game.question();
    }
    assertThat(answersOnRecord()).isEqualTo(2);
    try (Conversation game = new Conversation(home, "--pupil", "ada")) {
      assertThat(game.transcript()).contains("Health 26/30", "Sum Snail 15/20");
      assertThat(game.question()).isPresent().isEqualTo(waiting);
    }
  }

  @Test
  void inATerminalEscapeLeavesAndTheNameBringsTheGameBack() {
    try (Tmux tmux = new Tmux(home)) {
      tmux.run("cabinet calcula --seed 1; echo status $?")
          .await("Your name:")
          .run("Ada")
          .await("How old")
          .run("7")
          .await("Tally Meadow");
      tmux.press("Down", "Down", "Down", "Right", "Right")
          .await("is beside you")
          .press("Enter", "Enter")
          .await("Your answer:");
      tmux.run("99").await("Not 99.").press("Escape").await("cabinet: Saved.").await("status 0");
      tmux.run("clear; cabinet calcula")
          .await("Heroes so far: Ada")
          .run("ada")
          .await("Welcome back, Ada!")
          .await("26/30");
      tmux.run("quit").await("cabinet: Saved.");
    }
  }
}

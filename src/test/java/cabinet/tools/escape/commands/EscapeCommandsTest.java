package cabinet.tools.escape.commands;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.Size;
import cabinet.cli.Shell;
import cabinet.testing.Tmux;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * {@code cabinet escape} as the assignment runs it, in a real terminal that is just large enough.
 */
class EscapeCommandsTest {
  @TempDir Path home;
  private Tmux tmux;

  @BeforeEach
  void openTerminal() throws IOException {
    Files.writeString(
        home.resolve("hall.txt"), "3 x 12 2\n############\n#Y    X#Z#Z#\n############\n");
    Files.writeString(home.resolve("doom.txt"), "1 x 6 1\n#Y ZX#\n");
    tmux = new Tmux(home, new Size(14, 60)).run("cd $CABINET_HOME; clear");
  }

  @AfterEach
  void closeTerminal() {
    tmux.close();
  }

  @Test
  void itAsksForABoardAndPrintsTheWin() {
    tmux.run("cabinet escape; echo status $?")
        .await("board file:")
        .run("hall.txt")
        .await("#P    X#")
        .press("d")
        .await("status 0");
    assertThat(tmux.screen())
        .containsPattern(
            "Player start: \\(1,1\\)\nSpawn spots: \\(1,8\\) \\(1,10\\)\nYou won, high score = 4\\d\\d\n");
  }

  @Test
  void aScriptPrintsEachLevelAndTheTotal() throws IOException {
    Files.writeString(
        home.resolve("game.txt"), "hall.txt 0 0 points = 1000\ndoom.txt 20 20 points = 5\n");
    tmux.run("cabinet escape game.txt; echo status $?")
        .await("#P    X#")
        .press("d")
        .await("status 0");
    assertThat(tmux.screen())
        .containsPattern(
            "You lost, they got you!\nLevel 1 \\(hall.txt\\): (14\\d\\d)\nLevel 2 \\(doom.txt\\): 0\nTotal score: \\1\n");
  }

  @Test
  void leavingSuspendsAndExits() {
    tmux.run("cabinet escape hall.txt")
        .await("#P    X#")
        .press("y")
        .await("cabinet resume 0")
        .await("Player start: (1,1)");
    assertThat(new Shell(home).json("ps")).hasSize(1);
  }

  @Test
  void showDisplaysTheBoardWithoutItsMarkersAndStoresNothing() {
    tmux.run("cabinet escape hall.txt --show")
        .await("#     X# # #")
        .press("y")
        .await("Spawn spots: (1,8) (1,10)");
    assertThat(new Shell(home).json("ps")).isEmpty();
  }

  @Test
  void aTerminalSmallerThanTheBoardIsAnError() throws IOException {
    Files.writeString(home.resolve("wide.txt"), "1 x 61 0\nY X\n");
    tmux.run("cabinet escape wide.txt; echo status $?").await("too small").await("status 1");
  }
}

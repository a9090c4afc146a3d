package cabinet.tools.escape.editor;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.Input;
import cabinet.api.Input.Pointer.Action;
import cabinet.api.Key;
import cabinet.testing.TestConsole;
import cabinet.testing.Tmux;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BoardEditorTest {
  private static final String ROOM =
      "5 x 9 0\n#########\n#       #\n#       #\n#       #\n#########\n";

  @TempDir Path home;
  private Path file;
  private TestConsole desk;

  private TestConsole edit(String text) throws IOException {
    file = Files.writeString(home.resolve("board.txt"), text);
    desk = new TestConsole(home);
    desk.console.open(new BoardEditor(desk.console, file));
    return desk;
  }

  /** The mouse on a cell of the small room, which is drawn in the middle of the screen. */
  private void mouse(Action action, int row, int column) {
    desk.screen();
    desk.console.handle(new Input.Pointer(action, 9.5 + row, 35.5 + column));
  }

  private String saved() throws IOException {
    desk.type("s");
    return Files.readString(file);
  }

  @Test
  void itSaysWhatIsWrongAndThenShowsTheShortestRoute() throws IOException {
    assertThat(edit(ROOM).screen()).contains("No start");
    assertThat(desk.type("y").screen()).contains("No goal");
    assertThat(desk.press(Key.END, Key.LEFT).type("x").screen()).contains("#Y·····X#", "5 moves");
    assertThat(desk.press(Key.LEFT).type("l").press(Key.DOWN, Key.DOWN).screen())
        .contains("The goal cannot be reached");
    assertThat(desk.press(Key.ESCAPE).screen()).contains("5 moves");
  }

  @Test
  void theMouseDrawsWithThePenALineOrABoxAndErases() throws IOException {
    edit(ROOM).type("b");
    mouse(Action.DOWN, 1, 2);
    mouse(Action.DRAG, 2, 7);
    mouse(Action.UP, 3, 5);
    desk.type("ep");
    mouse(Action.DOWN, 1, 4);
    mouse(Action.DRAG, 1, 5);
    mouse(Action.UP, 2, 5);
    mouse(Action.MOVE, 2, 3);
    desk.type("z");
    assertThat(saved())
        .isEqualTo("5 x 9 1\n#########\n# ##    #\n# #Z    #\n# ####  #\n#########\n");
  }

  @Test
  void aStrokeOrAResizeIsOneStepToUndoAndRedo() throws IOException {
    edit(ROOM).type("p").press(Key.RIGHT, Key.RIGHT, Key.DOWN).type(" r4x11").press(Key.ENTER);
    String resized = "4 x 11 0\n###########\n####      #\n#  #      #\n###########\n";
    assertThat(saved()).isEqualTo(resized);
    desk.type("uuu");
    assertThat(saved()).isEqualTo(ROOM);
    desk.type("nn");
    assertThat(saved()).isEqualTo(resized);
    assertThat(desk.type("r2x900").press(Key.ENTER).screen()).contains("from 3x3 to 500x500");
  }

  @Test
  void aBrokenBoardCanBeMendedAndKeepsItsTitleAndLettering() throws IOException {
    assertThat(edit("My cave\r\n2 x 6 9\r\nCave##\r\nY Y X\r\n\r\nby me\r\n").screen())
        .contains("2 starts");
    desk.type("y");
    assertThat(saved()).isEqualTo("My cave\n2 x 6 0\nCave##\n Y  X \n\nby me\n");
  }

  @Test
  void itAsksBeforeDiscardingChanges() throws IOException {
    assertThat(edit(ROOM).type(" qy").screen()).contains("not saved");
    assertThat(desk.pass(600).type("n").console.isOver()).isFalse();
    assertThat(desk.press(Key.ESCAPE).pass(600).type("y").console.isOver()).isTrue();
    assertThat(file).hasContent(ROOM);
    assertThat(home).isDirectoryNotContaining("glob:**.unsaved");
  }

  @Test
  void controlCKeepsBothTheFileAndTheChanges() throws IOException {
    assertThat(edit(ROOM).type("y").press(Key.control('c')).console.partingWords().orElseThrow())
        .endsWith("board.txt.unsaved");
    assertThat(file).hasContent(ROOM);
    assertThat(home.resolve("board.txt.unsaved")).content().contains("#Y ");
  }

  @Test
  void aBoardIsDrawnTestedSavedAndWonInARealTerminal() {
    try (Tmux tmux = new Tmux(home)) {
      tmux.run("cd $CABINET_HOME; cabinet escape edit new.txt; echo status $?")
          .await("No start")
          .press("r")
          .run("3x8")
          .await("3x8 ");
      tmux.press("y", "End", "Left", "x")
          .await("#Y····X#")
          .press("t")
          .await("#P    X#")
          .press("d")
          .await("You won");
      tmux.press("s").await("Saved new.txt").press("q").await("status 0");
      tmux.run("cabinet escape new.txt")
          .await("#P    X#")
          .press("d")
          .await("Player start: (1,1)")
          .await("You won, high score = 4");
    }
  }
}

package cabinet.tools.escape;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import cabinet.api.Key;
import cabinet.cli.Shell;
import cabinet.kernel.ranking.Seed;
import cabinet.testing.Needs;
import cabinet.testing.Programs;
import cabinet.testing.TestConsole;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class EscapeFilesTest {
  private static final String BOARD = "1 x 6 1\nY  X Z\n";

  @TempDir Path folder;

  private Programs.Result check(Path file) {
    return new Shell(folder).run("escape", "check", file.toString(), "--json");
  }

  private Path write(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    return Files.writeString(folder.resolve(name), text);
  }

  @ParameterizedTest
  @CsvSource({
    "boardTiny,36",
    "boardSimple,14",
    "board2Rm,72",
    "boardCenter,73",
    "boardMaze,104",
    "boardBounce,86",
    "boardBounce-2024,86"
  })
  void theCoursesBoardsHaveTheirKnownShortestWays(String name, int moves) {
    assertThat(
            new Shell(folder)
                .json(
                    "escape",
                    "check",
                    Needs.sharedFile("escape/course/" + name + ".txt").toString())
                .get("moves")
                .asInt())
        .isEqualTo(moves);
  }

  @Test
  void theCoursesScriptHasSevenLevelsWorth17500() {
    JsonNode levels =
        new Shell(folder)
            .json("escape", "check", Needs.sharedFile("escape/course/gameScript.txt").toString())
            .get("levels");
    assertThat(levels).hasSize(7);
    assertThat(levels.valueStream().mapToInt(level -> level.get("points").asInt()).sum())
        .isEqualTo(17_500);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "clean|",
        "notepad|",
        "tight-header|",
        "title|",
        "trailing-spaces|",
        "lower-case|",
        "label|",
        "swapped|rows and columns are swapped",
        "miscounted|says 1 spawn spot and the board has 2"
      })
  void typedBoardsReadAsTheCleanOne(String name, String note) {
    Programs.Result result = check(Needs.sharedFile("escape/typed/" + name + ".txt"));
    assertThat(result.out())
        .startsWith(
            "{\"rows\":5,\"columns\":12,\"start\":[1,1],\"goal\":[3,10],\"spawns\":[[1,10],[3,3]],\"moves\":14,");
    assertThat(result.err()).matches(note == null ? "" : ".*" + note + ".*\\R");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ragged         | 0 | "moves":12
          script         | 0 | "clean.txt","ships":2,"hunters":0,"points":1000,"moves":14},{"board":"notepad.txt","ships":3,"hunters":1,"points":2500
          cut-short      | 1 | the header says 5 rows, but the board has 4
          two-starts     | 1 | line 5, column 3: a second start (Y); the first is at line 3, column 2
          tab            | 1 | line 3, column 3: a tab
          walled-in      | 1 | the goal cannot be reached
          script-missing | 1 | line 2, column 1: the board 'claen.txt' is not there
          """)
  void otherTypedFilesGiveTheirResults(String name, int status, String text) {
    Programs.Result result = check(Needs.sharedFile("escape/typed/" + name + ".txt"));
    assertThat(result.status()).isEqualTo(status);
    assertThat(status == 0 ? result.out().replaceAll(",\"winRate\":[0-9.]+", "") : result.err())
        .contains(text);
  }

  @Test
  void boardsAreFoundBesideTheScriptInAnyCaseUnlessThatIsAmbiguous() throws IOException {
    write("game/Boards/Cave.txt", BOARD);
    Path script = write("game/script.txt", "boards\\CAVE.TXT 1 1 points = 5");
    assertThat(check(script).out()).contains("\"board\":\"Boards/Cave.txt\"");
    assumeTrue(
        !Files.exists(folder.resolve("game/Boards/cave.txt")), "this file system ignores case");
    write("game/Boards/cave.txt", BOARD);
    assertThat(check(script).err()).contains("could mean Cave.txt or cave.txt");
  }

  @Test
  void whatCannotBeReadIsRefusedInOneLine() throws IOException {
    assertThat(check(folder.resolve("gone\033[2J.txt")).err())
        .endsWith("gone?[2J.txt: file not found.\n")
        .hasLineCount(1);
    assertThat(check(folder).err()).contains("cannot be read").hasLineCount(1);
    assertThat(
            check(
                    Files.writeString(
                        folder.resolve("wide.txt"),
                        BOARD,
                        java.nio.charset.StandardCharsets.UTF_16))
                .err())
        .contains("UTF-8");
    assertThat(check(write("huge.txt", BOARD + " ".repeat(4 << 20))).err()).contains("4 MiB");
    write("cave.txt", BOARD);
    assertThat(check(write("crowd.txt", "cave.txt 6000 6000 points = 1")).err())
        .contains("12,000 enemies; the limit is 10,000");
  }

  @Test
  void aSuspendedRunResumesAfterItsFilesAreDeleted() throws IOException {
    Path board = write("cave.txt", BOARD);
    Path script = write("script.txt", "cave.txt 0 0 points = 100");
    try (TestConsole desk = new TestConsole(folder, InstalledEscape.GAME)) {
      desk.kernel
          .start(InstalledEscape.GAME, Map.of("script", script.toString()), Seed.random(), _ -> {})
          .suspend();
    }
    Files.delete(board);
    Files.delete(script);
    try (TestConsole desk = new TestConsole(folder, InstalledEscape.GAME).atStartScreen()) {
      assertThat(desk.press(Key.RIGHT).type("rd").pass(2000).screen())
          .contains("You won, high score = 598");
    }
  }

  @Test
  void scoreTablesGoByContentNotByName() throws IOException {
    List<Path> files =
        List.of(
            write("a.txt", BOARD),
            write("b.txt", "Title\r\n" + BOARD),
            write("other/a.txt", BOARD.replace("  X ", " X  ")));
    try (TestConsole desk = new TestConsole(folder, InstalledEscape.GAME)) {
      files.forEach(file ->
          desk.kernel
              .start(InstalledEscape.GAME, Map.of("board", file.toString()), Seed.random(), _ -> {})
              .suspend());
      List<String> keys = desk.kernel.paused().stream().map(run -> run.table().key()).toList();
      assertThat(keys.get(0)).isEqualTo(keys.get(1)).isNotEqualTo(keys.get(2));
    }
  }
}

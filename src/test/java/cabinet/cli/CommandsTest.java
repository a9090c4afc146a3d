package cabinet.cli;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.Key;
import cabinet.engine.AutopilotDriver;
import cabinet.kernel.Run;
import cabinet.kernel.ranking.Seed;
import cabinet.testing.Programs;
import cabinet.testing.TestConsole;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;

class CommandsTest {
  @TempDir Path home;
  private Shell shell;

  @BeforeEach
  void openShell() {
    shell = new Shell(home);
  }

  static Stream<String> commands() {
    return Stream.concat(
        Commands.all().keySet().stream(),
        Stream.of(
            "",
            "escape check",
            "lemipc match",
            "lemipc tournament",
            "lemipc clean",
            "escape edit",
            "escape generate"));
  }

  @ParameterizedTest
  @MethodSource("commands")
  void everyCommandHasHelpWithAnExample(String command) {
    Programs.Result result = shell.run((command + " --help").strip().split(" ", -1));
    assertThat(result.status()).isZero();
    assertThat(result.out())
        .contains("Usage: cabinet " + command, "Example", "  cabinet " + command);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          dance                          | 2 | 'dance' does not belong here
          resume x                       | 2 | for PID: 'x' is not a whole number
          play                           | 2 | GAME
          play pong                      | 2 | no game called 'pong'
          play snake --set speed=9       | 2 | Its options are difficulty, arena, endless.
          play snake --seed 1 --daily    | 2 | not both
          sim snake --set arena=moon     | 2 | arena takes one of open
          sim snake --keys 0:jump        | 2 | no key called 'jump'
          sim snake --keys up            | 2 | TICK:KEY
          escape b.txt --ships many      | 2 | ships takes a number
          sim escape --set board=no.txt  | 1 | no.txt: file not found.
          escape no.txt                  | 1 | no.txt: file not found.
          resume 4                       | 1 | no paused game 4
          kill 4                         | 1 | no paused game 4
          play snake                     | 1 | needs a terminal
          """)
  void mistakesGetAMessageAndTheirStatus(String line, int status, String message) {
    Programs.Result result = shell.run(line.split(" ", -1));
    assertThat(result.status()).isEqualTo(status);
    assertThat(result.err()).contains(message).doesNotContain("Exception");
    assertThat(result.out()).isEmpty();
  }

  @Test
  void escapeAsksForItsFile() {
    assertThat(shell.runWithInput("missing.txt\r\n", "escape"))
        .isEqualTo(
            new Programs.Result(1, "board file: ", "cabinet: missing.txt: file not found.\n"));
  }

  @Test
  void simPressesKeysBeforeTheirTicksAndStoresNothing() throws IOException {
    Path board = Files.writeString(home.resolve("board.txt"), "2 x 6 0\nY\n     X\n");
    JsonNode result =
        shell.json(
            "sim",
            "escape",
            "--seed",
            "5",
            "--set",
            "board=" + board,
            "--keys",
            "3:down,1:d,4:right,99:a");
    assertThat(
            Stream.of("game", "seed", "ticks", "status", "score")
                .map(name -> result.get(name).asString()))
        .containsExactly("escape", "5", "6", "won", "494");
    assertThat(result.get("screen")).hasSize(24).allMatch(line -> line.asString().length() == 80);
    assertThat(home.resolve("cabinet.db")).doesNotExist();
  }

  @Test
  void simDrawsInAsciiForAStreamThatHasNoMore() {
    ProcessBuilder sim = Programs.cabinet(home, "sim", "space-invaders", "--ticks=1");
    sim.environment().put("LC_ALL", "C");
    assertThat(Programs.run(sim).out()).contains("Lives @@@", "#######").doesNotContain("?");
  }

  @Test
  void simsHashFollowsTheState() {
    Function<String, JsonNode> hash =
        seed -> shell.json("sim", "snake", "--seed", seed, "--ticks", "50").get("hash");
    assertThat(hash.apply("1")).isEqualTo(hash.apply("1")).isNotEqualTo(hash.apply("2"));
  }

  @Test
  void listsShowWhatTheConsoleStored() {
    assertThat(shell.json("ps")).isEmpty();
    try (TestConsole desk = new TestConsole(home, Games.CATALOGUE.get("snake")).atStartScreen()) {
      desk.type("s").pass(1000).press(Key.ESCAPE).type("sw").pass(5000);
    }
    assertThat(shell.run("ps").out())
        .containsPattern("PID +GAME +SCORE +TIME.*\\R +0 +snake +0 +0:01");
    assertThat(shell.json("ps").get(0).get("ticks").asInt()).isEqualTo(40);
    assertThat(shell.json("history"))
        .singleElement()
        .satisfies(run -> assertThat(run.get("status").asString()).isEqualTo("lost"));
    assertThat(shell.json("scores", "snake")).as("a score of 0 has no place").isEmpty();
    try (TestConsole desk = new TestConsole(home, Games.CATALOGUE.get("snake"))) {
      Run<?, ?> run =
          desk.kernel.start(Games.CATALOGUE.get("snake"), Map.of(), Seed.random(), _ -> {});
      AutopilotDriver<?> pilot = new AutopilotDriver<>(run.machine());
      while (!run.machine().status().isOver()) {
        if (run.tally().score() == 0) {
          pilot.fly();
        }
        run.step(_ -> {});
      }
    }
    assertThat(shell.json("scores", "snake").findValuesAsString("pid")).containsExactly("2");
    assertThat(shell.json("scores", "escape")).isEmpty();
    assertThat(shell.run("kill", "0").status()).isZero();
    assertThat(shell.json("ps")).isEmpty();
  }

  @Test
  void gamesListsIdsTitlesAndOptions() {
    JsonNode escape = shell.json("games").get(0);
    assertThat(escape.get("id").asString() + " " + escape.get("title").asString())
        .isEqualTo("escape Escape!");
    assertThat(escape.get("options").findValuesAsString("key"))
        .startsWith("board", "script", "ships", "hunters");
  }
}

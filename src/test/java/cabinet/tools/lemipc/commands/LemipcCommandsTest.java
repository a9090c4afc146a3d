package cabinet.tools.lemipc.commands;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.cli.Shell;
import cabinet.testing.Programs;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class LemipcCommandsTest {
  @TempDir Path home;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          lemipc                            | Name a team
          lemipc 8                          | '8' is not a team
          lemipc 1 --pace -1                | --pace takes a number from 0
          lemipc 1 --lobby 99999            | --lobby takes a number from 0
          lemipc 1 --ai genius              | no strategy called 'genius'
          lemipc 1 --arena=                 | --arena takes a name
          lemipc match 4                    | Too few players
          lemipc match 1 1 1                | Too few players
          lemipc --pace 5 tournament 2 2    | Put tournament straight after
          lemipc match 4 0                  | '0' is not a team
          lemipc match 40 25                | At most 64 players
          lemipc match 2 2 2 2 2 2 2 2      | At most 7 teams
          lemipc tournament smart:x 4       | 'smart:x' is not a team
          lemipc tournament 2 2 --games 0   | --games takes a number from 1
          """)
  void mistakesAreNamed(String line, String message) {
    Programs.Result result = new Shell(home).run(line.split(" ", -1));
    assertThat(result.status()).isEqualTo(2);
    assertThat(result.err()).contains(message);
    assertThat(result.out()).isEmpty();
  }

  @Test
  void aTournamentFollowsItsSeedAndAddsUp() {
    Shell shell = new Shell(home);
    String[] line = "lemipc tournament classic:2 smart:3 --games 50 --seed 7".split(" ", -1);
    JsonNode result = shell.json(line);
    int first = result.get("wins").get(0).asInt();
    int second = result.get("wins").get(1).asInt();
    assertThat(first + second + result.get("draws").asInt())
        .isEqualTo(result.get("games").asInt())
        .isEqualTo(50);
    assertThat(second).isGreaterThan(first);
    assertThat(shell.json(line)).isEqualTo(result);
    assertThat(shell.run(line).out())
        .containsPattern("2 +smart +3 +" + second + " +" + 2 * second + "\\.0% +[\\d.]+% to");
  }

  @Test
  void otherSystemsArePointedToTheConsole() {
    ProcessBuilder elsewhere = Programs.cabinet(home, "lemipc", "1");
    elsewhere.environment().put("JDK_JAVA_OPTIONS", "-Dos.name=FreeBSD");
    Programs.Result result = Programs.run(elsewhere);
    assertThat(result.status()).isOne();
    assertThat(result.err()).containsPattern("cabinet: .*Linux.*cabinet play lemipc\\R$");
  }
}

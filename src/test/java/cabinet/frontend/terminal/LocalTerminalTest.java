package cabinet.frontend.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.Size;
import cabinet.cli.Games;
import cabinet.cli.Shell;
import cabinet.testing.Programs;
import cabinet.testing.RawTerminal;
import cabinet.testing.Tmux;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** The real {@code ./cabinet}, in a real terminal. */
class LocalTerminalTest {
  private static final String MENU = "Type 's' to start a game";

  @TempDir Path home;
  private Tmux tmux;

  @BeforeEach
  void openTerminal() {
    tmux = new Tmux(home);
  }

  @AfterEach
  void closeTerminal() {
    tmux.close();
  }

  private JsonNode ps() {
    return new Shell(home).json("ps");
  }

  /** A game that goes on for as long as it is left alone. */
  private void playCalmEscape(String before) {
    tmux.run(before + "cabinet play escape --set ships=0 --set hunters=0").await("Bonus 49");
  }

  private int rounds() {
    Matcher bonus =
        Pattern.compile("Bonus (\\d+)")
            .matcher(Programs.await("the bonus", tmux::screen, screen -> screen.contains("Bonus")));
    assertThat(bonus.find()).isTrue();
    return 500 - Integer.parseInt(bonus.group(1));
  }

  private void assertTerminalIsAsItWas() {
    Programs.await(
        "the main screen",
        () -> tmux.ask("#{alternate_on} #{cursor_flag} #{wrap_flag} #{mouse_any_flag}"),
        "0 1 1 0"::equals);
    tmux.run("[ $(stty -g) = $modes ] && echo modes-$((1+1))").await("modes-2");
  }

  @Test
  void gamesSurviveAKillAndACrash() {
    tmux.run("cabinet").await(MENU);
    Games.CATALOGUE.games().stream()
        .takeWhile(game -> !game.id().equals("snake"))
        .forEach(_ -> tmux.press("Down"));
    tmux.press("s").await("Apples").press("Escape").await("0: Snake");
    tmux.press("s").await("Apples").press("Escape").await("1: Snake");
    JsonNode survivor = ps().get(1);
    tmux.press("Right", "k").await("Ended 0: Snake").press("Left", "Home", "s", "i");
    int seen = Programs.await("two seconds of play", this::rounds, rounds -> rounds > 14);
    tmux.program().destroyForcibly();
    tmux.await("Killed");

    assertThat(ps().findValuesAsString("pid")).containsExactly("1", "2");
    assertThat(ps().get(0)).isEqualTo(survivor);
    assertThat(ps().get(1).get("ticks").asInt())
        .as("all but the last second")
        .isGreaterThanOrEqualTo(seen - 6);
    tmux.run("cabinet").await("2: Escape!").press("Right", "Down", "r").await("(immortal)");
    assertThat(rounds()).isGreaterThanOrEqualTo(seen - 6);
    tmux.press("Escape").await(MENU).press("Up", "r").await("Apples");
  }

  @ParameterizedTest
  @ValueSource(strings = {"TERM", "INT", "HUP", "C-c"})
  void aSignalSavesAndPutsTheTerminalBack(String signal) {
    playCalmEscape("modes=$(stty -g); ");
    int seen = rounds();
    ProcessHandle program = tmux.program();
    if (signal.equals("C-c")) {
      tmux.press(signal);
    } else {
      Programs.run(new ProcessBuilder("kill", "-s", signal, "" + program.pid()));
    }
    Programs.await("the exit", program::isAlive, alive -> !alive);
    assertTerminalIsAsItWas();
    assertThat(ps().get(0).get("ticks").asInt()).isGreaterThanOrEqualTo(seen);
  }

  @Test
  void aClosedTerminalSavesAndExitsEvenWithoutItsSignal() {
    playCalmEscape("trap '' HUP; ");
    int seen = rounds();
    ProcessHandle shell = tmux.program().parent().orElseThrow();
    tmux.hangUp();
    shell.destroyForcibly();
    assertThat(ps().get(0).get("ticks").asInt()).isGreaterThanOrEqualTo(seen);
  }

  @Test
  void controlZStopsTheJobAndFgBringsItBackPausedAtTheNewSize() {
    playCalmEscape("modes=$(stty -g); ");
    tmux.press("C-z").await("Stopped");
    assertTerminalIsAsItWas();
    tmux.resize(new Size(30, 100));
    tmux.run("fg").await("PAUSED").await("F1 help");
    assertThat(tmux.screen().lines().toList().get(3).indexOf("Escape!")).isEqualTo(11);
    tmux.press("Space").awaitGone("PAUSED").press("Escape").await(MENU);
  }

  @Test
  void aWindowThatIsTooSmallPausesUntilItGrows() {
    playCalmEscape("");
    tmux.resize(new Size(10, 40));
    tmux.await("Needs 80 x 24").await("Now 40 x 10").resize(Size.STANDARD);
    tmux.await("PAUSED").await("Level 1/");
  }

  @Test
  void whatIsTypedAsSoonAsTheScreenIsGivenBackReachesTheShell() {
    tmux.run("cabinet").await(MENU);
    // The terminal itself types the line, the moment that it sees the alternate screen go.
    tmux.tmux(
        "pipe-pane",
        "-I",
        "-O",
        "bash -c 'while read -r -d l mode && [[ $mode != *1049 ]]; do :; done; echo \"echo typed-\\$((1+1))\"; cat >/dev/null'");
    tmux.press("C-c").await("typed-2");
  }

  @ParameterizedTest
  @ValueSource(strings = {"q", "⎋[1089::99;5u"})
  void reportsThatAreStillOnTheirWayDoNotReachTheShell(String key) throws IOException {
    try (RawTerminal terminal = new RawTerminal(home, "SSH_TTY=far ./cabinet")) {
      terminal.await("quit").quitWithReportsOnTheirWay(key);
      terminal.await("status 0").send("ls\n").await("the shell got <ls>");
    }
  }

  @Test
  void aTerminalThatNeverAnswersIsStillGivenBack() throws IOException {
    try (RawTerminal terminal = new RawTerminal(home, "./cabinet")) {
      terminal.await("quit").send("q").await("⎋[?1049l").await("status 0");
    }
  }

  @Test
  void theStartingScreenTakesItsLettersFromACyrillicLayout() {
    tmux.run("cabinet; echo status $?").await(MENU).press("0x44b").await("Bonus");
    tmux.press("Escape").await("0: Escape!").press("0x439").await("status 0");
  }

  @Test
  void aPasteRunsNoCommand() {
    tmux.run("cabinet").await(MENU).tmux("set-buffer", "ssq");
    tmux.tmux("paste-buffer", "-p");
    tmux.press("F1").await("save and quit");
    assertThat(ps()).isEmpty();
  }

  @Test
  void withoutColourOrUnicodeTheHighlightStillShows() {
    tmux.run("NO_COLOR=1 LC_ALL=C cabinet").await("F1 help");
    assertThat(tmux.tmux("capture-pane", "-p", "-e"))
        .matches("\\p{ASCII}*")
        .contains("\033[7m Escape!")
        .doesNotContainPattern("[\\[;][349][0-8][;m]");
  }

  @Test
  void withoutATerminalThereIsOneLineAndNoEscapeCode() {
    Programs.Result piped = Programs.run(Programs.cabinet(home));
    assertThat(piped.status()).isEqualTo(1);
    assertThat(piped.out()).isEmpty();
    assertThat(piped.err())
        .contains("needs a terminal", "sim")
        .doesNotContain("\033")
        .hasLineCount(1);
    tmux.run("TERM=dumb cabinet; echo status $?").await("status 1").await("needs a terminal");
  }

  @Test
  void savesFromANewerReleaseEndTheConsoleWithAMessage() throws SQLException {
    try (Connection connection =
            DriverManager.getConnection("jdbc:sqlite:" + home.resolve("cabinet.db"));
        Statement statement = connection.createStatement()) {
      statement.executeUpdate("PRAGMA user_version = 999");
    }
    tmux.run("modes=$(stty -g); cabinet; echo status $?").await("status 1");
    assertThat(tmux.screen().replace("\n", ""))
        .containsIgnoringWhitespaces("made by a newer Cabinet");
    assertTerminalIsAsItWas();
  }
}

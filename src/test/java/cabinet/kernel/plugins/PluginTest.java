package cabinet.kernel.plugins;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.Difficulty;
import cabinet.api.Key;
import cabinet.api.Option;
import cabinet.cli.Games;
import cabinet.cli.Shell;
import cabinet.engine.Catalogue;
import cabinet.testing.Programs;
import cabinet.testing.TestConsole;
import cabinet.testing.Tmux;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PluginTest {
  private static final String STARS = new GameTemplate("Stars").source();

  @TempDir Path home;

  private Programs.Result add(String source) throws IOException {
    return new Shell(home)
        .run("add", Files.writeString(home.resolve("Stars.java"), source).toString());
  }

  private TestConsole deskWithStars() {
    return new TestConsole(
            home,
            new PluginFolder(home.resolve("games"))
                .addTo(new Catalogue(List.of()), _ -> {})
                .get("stars"))
        .atStartScreen();
  }

  private static String before(String line, String code) {
    assertThat(STARS).containsOnlyOnce(line);
    return STARS.replace(line, code + "\n" + line);
  }

  /** The template with every diff of the guide applied to it. */
  private static String guidesExample() throws IOException {
    String source = STARS;
    Matcher diffs =
        Pattern.compile("```diff\n(.*?)```", Pattern.DOTALL)
            .matcher(Files.readString(Path.of("docs/writing-a-game.md")));
    while (diffs.find()) {
      Function<String, String> without =
          sign ->
              diffs
                  .group(1)
                  .lines()
                  .filter(line -> !line.startsWith(sign))
                  .map(line -> line.substring(1))
                  .collect(joining("\n"));
      assertThat(source).containsOnlyOnce(without.apply("+"));
      source = source.replace(without.apply("+"), without.apply("-"));
    }
    return source;
  }

  @Test
  void theGuidesExampleCompilesKeepsTheContractAndIsWonByItsAutopilot() throws IOException {
    Programs.Result added = add("\ufeff" + guidesExample().replace("\n", "\r\n"));
    assertThat(added.out()).as(added.err()).contains("cabinet play stars");
    assertThat(added.err())
        .contains("runs with your rights", "ok      the autopilot beats doing nothing");
    Shell shell = new Shell(home);
    String replay = home.resolve("stars.replay").toString();
    assertThat(
            shell
                .json("sim", "stars", "--autopilot", "--seed", "1", "--record", replay)
                .get("status")
                .asString())
        .isEqualTo("won");
    assertThat(shell.run("replay", replay, "--verify").out()).contains("Stars, won, score 20");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          sky.basket = "left";                   | Stars.java, line 48: incompatible types
          sky.basket = (int) (Math.random() * 9) + 9; | never from Math.random
          sky.basket = 40 / (sky.lives - 2) + 44;     | ArithmeticException: / by zero at Stars.java, line 48.
          """)
  void aMistakeIsExplainedAndNothingIsAdded(String mistake, String explanation) throws IOException {
    Programs.Result result = add(before("    for (Direction move : moves) {", mistake));
    assertThat(result.status()).isEqualTo(1);
    assertThat(result.err()).contains(explanation).containsIgnoringCase("nothing was added");
    assertThat(new Shell(home).run("games").out()).doesNotContain("stars");
  }

  @Test
  void aGameThatLoopsStopsOnlyItsOwnProcess() throws IOException {
    String trap =
        "if (input.is(new Key(0x2603))) { while (true) { try { sky.toString(); } catch (Throwable t) {} } }";
    assertThat(add(before("        return input.direction();", trap)).status()).isZero();
    try (TestConsole desk = deskWithStars()) {
      assertThat(desk.type("s").pass(1200).type("☃").screen())
          .contains("Stars has a fault", "0: Stars");
      assertThat(desk.press(Key.RIGHT).type("r").screen()).contains("Caught 0");
    }
  }

  @Test
  void aJarIsFoundThroughItsServicesFileAndKeepsItsOptions() throws IOException {
    String options =
        "List.of(Difficulty.OPTION, new Option.Range(\"n\", \"é\", \"\", -1, 9), new Option.Line(\"l\", \"\", \"x\"), new Option.File(\"f\", \"\")),";
    Path source =
        Files.writeString(
            home.resolve("StarsGame.java"),
            STARS
                .replace("final class StarsGame", "public final class StarsGame")
                .replace("List.of(),", options));
    List<String> classes =
        new SourceFile(source)
            .compileInto(
                home.resolve("bare.jar"), Files.createDirectory(home.resolve("scratch")), _ -> {});
    assertThat(new Shell(home).run("add", home.resolve("bare.jar").toString()).err())
        .contains("META-INF/services/cabinet.api.Game");
    try (JarOutputStream jar =
        new JarOutputStream(Files.newOutputStream(home.resolve("stars.jar")))) {
      jar.putNextEntry(new JarEntry("META-INF/services/cabinet.api.Game"));
      jar.write("StarsGame\n".getBytes(UTF_8));
      for (String name : classes) {
        jar.putNextEntry(new JarEntry(name + ".class"));
        Files.copy(home.resolve("scratch/classes/" + name + ".class"), jar);
      }
    }
    assertThat(new Shell(home).run("add", home.resolve("stars.jar").toString()).status()).isZero();
    assertThat(
            new PluginFolder(home.resolve("games"))
                .addTo(Games.CATALOGUE, _ -> {})
                .get("stars")
                .description()
                .options())
        .containsExactly(
            Difficulty.OPTION,
            new Option.Range("n", "é", "", -1, 9),
            new Option.Line("l", "", "x"),
            new Option.File("f", ""));
  }

  @Test
  void aBrokenPluginNeverStopsTheConsole() throws IOException {
    add(STARS);
    Files.writeString(home.resolve("games/stars.jar"), "rubbish");
    try (TestConsole desk = deskWithStars()) {
      assertThat(desk.type("s").screen()).contains("Stars is broken", "Type 's'");
    }
    Files.writeString(home.resolve("games/stars.json"), "\\u12");
    Programs.Result games = new Shell(home).run("games");
    assertThat(games.out()).contains("snake");
    assertThat(games.err()).contains("'stars' is broken");
    assertThat(new Shell(home).run("remove", "stars").status()).isZero();
    assertThat(home.resolve("games")).isEmptyDirectory();
  }

  @Test
  void aBuiltInGameCannotBeReplacedOrRemoved() throws IOException {
    assertThat(add(new GameTemplate("Snake").source()).err())
        .contains("a game of its own called 'snake'");
    assertThat(new Shell(home).run("remove", "snake").err()).contains("built in");
    assertThat(new Shell(home).run("remove", "../cabinet").status()).isEqualTo(1);
  }

  @Test
  void fromNewThroughAddToResumingInARealTerminalWithSavesKeptWhileItIsRemoved() {
    try (Tmux tmux = new Tmux(home)) {
      tmux.run(
              "cd $CABINET_HOME; cabinet new star-fall && cabinet add star-fall.java && cabinet play star-fall; echo status $?")
          .await("Caught");
      tmux.press("Escape").await("0: Star Fall").press("q").await("status 0");
      tmux.run("clear; cabinet new star-fall; cabinet remove star-fall; cabinet resume 0")
          .await("is there already")
          .await("is not installed");
      tmux.run("cabinet add star-fall.java && cabinet resume 0").await("Caught");
    }
  }
}

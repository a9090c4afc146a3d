package cabinet.install;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.testing.Programs;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Starting Cabinet in the environments that people have. */
class LauncherTest {
  /** The shell makes the name, which this JVM's own locale may not allow it to. */
  private static final String IN_CYRILLIC_HOME =
      """
      unset CABINET_HOME XDG_DATA_HOME LANG LC_ALL LC_CTYPE
      export HOME=$PWD/$(printf '\\320\\264\\320\\276\\320\\274')
      mkdir -p "$HOME"
      """;

  @TempDir Path folder;

  private Programs.Result shell(String script) throws IOException {
    ProcessBuilder builder = new ProcessBuilder("sh", "-ec", script).directory(folder.toFile());
    builder.environment().put("cabinet", Programs.CABINET);
    builder.environment().put("jar", Programs.buildFolder().resolve("lib/cabinet.jar").toString());
    builder.environment().put("java", System.getProperty("java.home") + "/bin/java");
    builder.environment().put("CABINET_HOME", folder.resolve("saves").toString());
    return Programs.run(builder);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"LC_ALL=C", "LANG=POSIX", "", "LANG=xx_XX.UTF-8", "LANG=C.UTF-8 LC_TIME=xx_XX"})
  void aHomeThatIsNotAsciiHasTheSameSavesInAnyLocale(String locale) throws IOException {
    Programs.Result result =
        shell(
            IN_CYRILLIC_HOME
                + """
                printf '8\\n1\\n' | LC_ALL=C.UTF-8 "$cabinet" calcula --plain --pupil Ada >/dev/null
                %s "$cabinet" ps
                find . -name cabinet.db
                """
                    .formatted(locale));
    assertThat(result.status()).as(result.err()).isZero();
    assertThat(result.out())
        .contains("calcula", "./дом/.local/share/cabinet/cabinet.db")
        .containsOnlyOnce("cabinet.db");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "cd \"$HOME\"; export CABINET_HOME=saves; "})
  void theBareJarSaysWhatSuchAFolderNeeds(String first) throws IOException {
    Programs.Result result =
        shell(IN_CYRILLIC_HOME + first + "LC_ALL=C \"$java\" -jar \"$jar\" ps");
    assertThat(result.status()).isEqualTo(1);
    assertThat(result.err()).startsWith("cabinet: ").contains("UTF-8 locale").hasLineCount(1);
  }

  @Test
  void theBareJarNeedsNoHomeIfItIsGivenAFolder() throws IOException {
    assertThat(
            shell(
                    IN_CYRILLIC_HOME
                        + "CABINET_HOME=saves LC_ALL=C \"$java\" -jar \"$jar\" ps --json")
                .out())
        .isEqualToIgnoringWhitespace("[]");
  }

  @ParameterizedTest
  @CsvSource({
    "JAVA_TOOL_OPTIONS, -XX:+UseG1GC, ps --json",
    "JAVA_TOOL_OPTIONS, -XX:+UseZGC, ps --json",
    "JAVA_TOOL_OPTIONS, -Xshare:off, ps --json",
    "JAVA_TOOL_OPTIONS, -XX:SharedArchiveFile=absent.jsa, ps --json",
    "JAVA_TOOL_OPTIONS, -XX:+UseSerialGC, serve --help",
    "JAVA_TOOL_OPTIONS, -XX:+UseParallelGC -Xshare:auto, lemipc 1 --help",
    "JDK_JAVA_OPTIONS, @options, ps --json",
    "_JAVA_OPTIONS, -Xmx128m, serve --help"
  })
  void theUsersOwnJavaOptionsChangeNothingThatIsPrinted(
      String variable, String options, String command) throws IOException {
    String run = "\"$cabinet\" " + command;
    Programs.Result result =
        shell("echo -XX:+UseG1GC -Xshare:off >options; " + variable + "='" + options + "' " + run);
    assertThat(result.status()).as(result.out() + result.err()).isZero();
    assertThat(result.out()).isEqualTo(shell(run).out());
    assertThat(result.err()).hasLineCount(1).contains("Picked up " + variable);
  }
}

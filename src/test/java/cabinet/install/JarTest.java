package cabinet.install;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import cabinet.testing.Programs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The jar by itself, in an empty folder. */
class JarTest {
  private static final String JAVA = System.getProperty("java.home") + "/bin/java";

  @TempDir Path folder;
  private Path jar;

  @BeforeEach
  void copy() throws IOException {
    jar = Files.copy(Programs.buildFolder().resolve("lib/cabinet.jar"), folder.resolve("a.jar"));
  }

  private Programs.Result run(String... command) {
    ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
    builder.environment().put("CABINET_HOME", folder.resolve("saves").toString());
    return Programs.run(builder);
  }

  @Test
  void itRunsAloneAndOpensItsSavesWithNoWarning() {
    assertThat(run(JAVA, "-jar", "a.jar", "ps", "--json"))
        .extracting(Programs.Result::status, result -> result.out().strip(), Programs.Result::err)
        .containsExactly(0, "[]", "");
  }

  @Test
  void itsVersionIsTheChangelogsLatest() throws IOException {
    String latest =
        Files.readString(Path.of("CHANGELOG.md")).replaceFirst("(?s).*?\n## (\\S+).*", "$1");
    assertThat(run(JAVA, "-jar", "a.jar", "--version").out()).isEqualTo("cabinet " + latest + "\n");
  }

  @Test
  void anOldJavaSaysSoInOneLine() {
    String old = "ls -d /usr/lib/jvm/java-{8,11,17,21}-*/bin/java | head -1";
    String java = run("bash", "-c", old).out().strip();
    assumeTrue(!java.isEmpty() || System.getenv("CI") != null, "no older Java is installed");
    Programs.Result result = run(java, "-jar", "a.jar");
    assertThat(result.status()).isEqualTo(1);
    assertThat(result.err())
        .matches("cabinet: This is Java \\d+, and Cabinet needs Java 25 or later.\n");
  }

  @Test
  void itNamesEveryLibraryThatItHoldsAndKeepsTheirNotices() throws IOException {
    try (ZipFile zip = new ZipFile(jar.toFile())) {
      List<String> named =
          Stream.of(text(zip, "META-INF/THIRD-PARTY.txt").split("[ ,\n]+", -1))
              .map(word -> word.replace('.', '/') + "/")
              .toList();
      assertThat(zip.stream().map(ZipEntry::getName))
          .filteredOn(name -> name.endsWith(".class") && !name.startsWith("cabinet/"))
          .filteredOn(name -> named.stream().noneMatch(name::startsWith))
          .isEmpty();
      assertThat(text(zip, "META-INF/NOTICE")).contains("SSHD", "Objenesis", "Prometheus");
      assertThat(text(zip, "META-INF/LICENSE.txt")).contains("Apache License", "QOS.ch");
      assertThat(text(zip, "LICENSE")).startsWith("MIT License");
    }
  }

  private static String text(ZipFile zip, String name) throws IOException {
    return new String(zip.getInputStream(zip.getEntry(name)).readAllBytes(), UTF_8);
  }
}

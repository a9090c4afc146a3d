package cabinet.kernel.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cabinet.api.Refusal;
import cabinet.testing.Programs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SafeFileTest {
  @TempDir Path folder;

  /** Begins to replace a file, says so, and never finishes. */
  static final class SlowWriter {
    public static void main(String[] arguments) {
      SafeFile.replace(
          Path.of(arguments[0]),
          draft -> {
            Files.writeString(draft, "half");
            Files.writeString(Path.of(draft + "-journal"), "more");
            System.out.println(draft);
            while (true) {
              LockSupport.park();
            }
          });
    }
  }

  private Process slowWriter(Path file) throws IOException {
    return new ProcessBuilder(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-cp",
            System.getProperty("java.class.path"),
            SlowWriter.class.getName(),
            file.toString())
        .start();
  }

  private static String permissions(Path file) throws IOException {
    return PosixFilePermissions.toString(Files.getPosixFilePermissions(file));
  }

  @Test
  void aSignalLeavesTheOldFileAndNoDraft() throws IOException {
    Path file = Files.writeString(folder.resolve("kept"), "precious");
    Process writer = slowWriter(file);
    try {
      assertThat(Path.of(writer.inputReader().readLine())).hasContent("half");
      Programs.run(new ProcessBuilder("sh", "-c", "kill " + writer.pid()));
      writer.onExit().join();
    } finally {
      writer.destroyForcibly();
    }
    assertThat(folder.toFile().list()).containsExactly("kept");
    assertThat(file).hasContent("precious");
  }

  @Test
  void theNextWriteRemovesADraftOnlyOnceItsWriterIsDead() throws IOException {
    Process writer = slowWriter(folder.resolve("first"));
    try {
      Path draft = Path.of(writer.inputReader().readLine());
      SafeFile.write(folder.resolve("second"), out -> out.write('a'));
      writer.destroyForcibly().onExit().join();
      assertThat(draft).hasContent("half");
    } finally {
      writer.destroyForcibly();
    }
    SafeFile.write(folder.resolve("second"), out -> out.write('b'));
    assertThat(folder.toFile().list()).containsExactly("second");
  }

  @Test
  void twoDraftsOfOneProcessLeaveEachOtherAlone() {
    Path file = folder.resolve("n".repeat(255));
    SafeFile.write(
        file,
        out -> {
          SafeFile.write(file, inner -> inner.write('a'));
          out.write('b');
        });
    assertThat(file).hasContent("b");
    assertThat(folder.toFile().list()).hasSize(1);
  }

  @Test
  void aLinkThatIsNamedLikeADraftIsNotFollowed(@TempDir Path elsewhere) throws IOException {
    Path theirs = Files.writeString(elsewhere.resolve("draft"), "a novel");
    Files.createSymbolicLink(folder.resolve(".cabinet-draft-1"), elsewhere);
    SafeFile.write(folder.resolve("file"), out -> out.write('a'));
    assertThat(theirs).hasContent("a novel");
  }

  @Test
  void writingKeepsAFilesPermissionsAndReplacingMakesItPrivate() throws IOException {
    Path file = Files.writeString(folder.resolve("file"), "old");
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-rw-r--"));
    SafeFile.write(file, out -> out.write('a'));
    assertThat(permissions(file)).isEqualTo("rw-rw-r--");

    SafeFile.replace(
        file,
        draft -> {
          assertThat(draft).isEmptyFile();
          assertThat(permissions(draft)).isEqualTo("rw-------");
          Files.writeString(draft, "new");
          assertThat(file).hasContent("a");
        });
    assertThat(file).hasContent("new");
    assertThat(permissions(file)).isEqualTo("rw-------");
  }

  @Test
  void aDraftThatFailsItsCheckReplacesNothing() throws IOException {
    Path file = Files.writeString(folder.resolve("kept"), "precious");
    assertThatThrownBy(() ->
            SafeFile.replace(
                file,
                draft -> {
                  Files.writeString(draft, "bad");
                  throw new Refusal("It is unsound.");
                }))
        .hasMessage("It is unsound.");
    assertThat(file).hasContent("precious");
    assertThat(folder.toFile().list()).containsExactly("kept");
  }

  @Test
  void aMissingFolderIsNamedAsTheCause() {
    assertThatThrownBy(() -> SafeFile.write(folder.resolve("no/file"), out -> out.write('a')))
        .hasMessageContaining("its folder is not there");
  }
}

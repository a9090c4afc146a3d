package cabinet.testing;

import static org.junit.jupiter.api.Assertions.fail;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** What some tests need from the machine. Without it they are skipped, with the reason. */
public final class Needs {
  private Needs() {}

  /** A program on the PATH. In CI its absence is a failure. */
  public static void program(String name) {
    boolean found =
        Stream.of(System.getenv("PATH").split(java.io.File.pathSeparator, -1))
            .anyMatch(folder -> Files.isExecutable(Path.of(folder, name)));
    if (!found && System.getenv("CI") != null) {
      fail(name + " is not installed; .ci/run must install it");
    }
    assumeTrue(found, name + " is not installed");
  }

  /** A file of outside data, which is kept beside the checkout and not in it. */
  public static Path sharedFile(String name) {
    Path file = Path.of("../shared").resolve(name);
    assumeTrue(Files.exists(file), file + " is not there");
    return file;
  }
}

package cabinet.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;

/** A user whom file permissions bind: {@code nobody} if the tests run as root, else their own. */
public final class UnprivilegedUser {
  private static final boolean ROOT = System.getProperty("user.name").equals("root");

  private UnprivilegedUser() {}

  /** The words that run a command as this user. */
  public static List<String> prefix() {
    if (!ROOT) {
      return List.of();
    }
    Needs.program("setpriv");
    return List.of("/usr/bin/setpriv", "--reuid=65534", "--regid=65534", "--clear-groups");
  }

  /** Lets this user into a test's temporary folder. */
  public static void admit(Path folder) throws IOException {
    Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwxr-xr-x"));
  }

  /** Makes a folder if need be, and gives it to this user with all that is in it. */
  public static Path give(Path folder) throws IOException {
    Files.createDirectories(folder);
    if (ROOT) {
      assertThat(Programs.run(new ProcessBuilder("chown", "-R", "65534", "" + folder)).err())
          .isEmpty();
    }
    return folder;
  }
}

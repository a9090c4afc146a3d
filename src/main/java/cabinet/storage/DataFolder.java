package cabinet.storage;

import cabinet.api.Refusal;
import cabinet.storage.sqlite.database.DatabaseFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.LongStream;

/** The folder that holds a user's saves, and nothing that could be made again. */
public record DataFolder(Path path) {
  /** {@code CABINET_HOME}, or else the platform's usual place. */
  public static DataFolder locate(Map<String, String> environment, String system) {
    Function<String, Optional<String>> variable =
        name -> Optional.ofNullable(environment.get(name)).filter(value -> !value.isEmpty());
    String home = variable.apply("HOME").orElse(System.getProperty("user.home"));
    String usual;
    if (system.startsWith("Windows")) {
      usual = variable.apply("LOCALAPPDATA").orElse(home) + "/Cabinet";
    } else if (system.startsWith("Mac")) {
      usual = home + "/Library/Application Support/Cabinet";
    } else {
      usual = variable.apply("XDG_DATA_HOME").orElse(home + "/.local/share") + "/cabinet";
    }
    try {
      Path path = Path.of(variable.apply("CABINET_HOME").orElse(usual));
      // Unlike toAbsolutePath alone, this fails on a working folder whose name has been garbled.
      Path whole = path.isAbsolute() ? path : Path.of(System.getProperty("user.dir")).resolve(path);
      return new DataFolder(whole.toAbsolutePath());
    } catch (InvalidPathException e) {
      throw new Refusal(
          "The data folder's name has characters that cannot be used here. Run Cabinet in a UTF-8 locale (LC_ALL=C.UTF-8), or set CABINET_HOME.",
          e);
    }
  }

  public DatabaseFile database() {
    return new DatabaseFile(path.resolve("cabinet.db"));
  }

  /** Where added games are. */
  public Path games() {
    return path.resolve("games");
  }

  /** A new name under which to keep a database aside, such as {@code damaged-TIME.db}. */
  public DatabaseFile aside(String why) {
    return LongStream.iterate(System.currentTimeMillis(), time -> time + 1)
        .mapToObj(time -> new DatabaseFile(path.resolve(why + "-" + time + ".db")))
        .filter(file -> !file.exists() && !file.hasLog())
        .findFirst()
        .orElseThrow();
  }

  /** A file in this folder. If it or the folder has to be made, only its owner may read it. */
  public Path privateFile(String name) throws IOException {
    Path file = path.resolve(name);
    if (!Files.exists(file)) {
      privateFolder("");
      Files.newByteChannel(
              file,
              Set.of(StandardOpenOption.CREATE, StandardOpenOption.WRITE),
              permissions("rw-------"))
          .close();
    }
    return file;
  }

  public Path privateFolder(String name) throws IOException {
    return Files.createDirectories(path.resolve(name), permissions("rwx------"));
  }

  /** Windows has no such modes; there a user's own folders are private already. */
  private FileAttribute<?>[] permissions(String modes) {
    return path.getFileSystem().supportedFileAttributeViews().contains("posix")
        ? new FileAttribute<?>[] {
          PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString(modes))
        }
        : new FileAttribute<?>[0];
  }
}

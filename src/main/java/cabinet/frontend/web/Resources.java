package cabinet.frontend.web;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URISyntaxException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Reads the files that are packed with the program. */
final class Resources {
  private Resources() {}

  /** Every file below one of the program's folders whose name matches, by its path within that. */
  static Map<String, byte[]> below(String folder, String names) {
    try {
      Path source =
          Path.of(Resources.class.getProtectionDomain().getCodeSource().getLocation().toURI());
      if (Files.isDirectory(source)) {
        return read(source.resolve(folder), names);
      }
      try (FileSystem jar = FileSystems.newFileSystem(source)) {
        return read(jar.getPath(folder), names);
      }
    } catch (IOException | URISyntaxException e) {
      throw new IllegalStateException("the program cannot read itself", e);
    }
  }

  static Optional<byte[]> named(String path) {
    try (InputStream in = Resources.class.getResourceAsStream(path)) {
      return in == null ? Optional.empty() : Optional.of(in.readAllBytes());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Map<String, byte[]> read(Path root, String names) throws IOException {
    Map<String, byte[]> files = new TreeMap<>();
    try (Stream<Path> paths = Files.walk(root)) {
      for (Path file : paths.filter(path -> path.toString().matches(names)).toList()) {
        files.put(root.relativize(file).toString().replace('\\', '/'), Files.readAllBytes(file));
      }
    }
    return files;
  }
}

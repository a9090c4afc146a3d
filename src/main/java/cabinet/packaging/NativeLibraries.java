package cabinet.packaging;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.sqlite.util.LibraryLoaderUtil;

/** Unpacks the libraries' native code beside the jar, which spares them doing so at each start. */
final class NativeLibraries {
  private NativeLibraries() {}

  static void unpack(Path folder) throws IOException {
    Files.createDirectories(folder);
    copy(
        LibraryLoaderUtil.getNativeLibResourcePath(), LibraryLoaderUtil.getNativeLibName(), folder);
    copy(
        "/org/jline/nativ/" + org.jline.nativ.OSInfo.getNativeLibFolderPathForCurrentOS(),
        System.mapLibraryName("jlinenative").replace(".dylib", ".jnilib"),
        folder);
  }

  private static void copy(String from, String name, Path folder) throws IOException {
    try (InputStream library = NativeLibraries.class.getResourceAsStream(from + "/" + name)) {
      Files.copy(requireNonNull(library, name), folder.resolve(name));
    }
  }
}

package cabinet.kernel.plugins;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import cabinet.api.Refusal;
import cabinet.engine.Catalogue;
import cabinet.engine.InstalledGame;
import cabinet.kernel.files.SafeFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;

/** The folder of installed plug-ins: a jar and a manifest for each, both named by the game's id. */
public record PluginFolder(Path folder) {
  private static final String JAR = ".jar";
  private static final String MANIFEST = ".json";

  /** The manifest in the folder's first format. */
  private static final String LABEL = ".properties";

  private static final int MOST_FILE_BYTES = 1 << 20;

  /** The catalogue with every plug-in added. One that cannot be listed is reported and left out. */
  public Catalogue addTo(Catalogue builtIn, Consumer<String> notes) {
    String[] names = folder.toFile().list();
    if (names == null) {
      return builtIn;
    }
    Set<String> ids = new TreeSet<>();
    for (String name : names) {
      if (name.endsWith(MANIFEST) || name.endsWith(LABEL)) {
        ids.add(name.substring(0, name.lastIndexOf('.')));
      }
    }
    List<InstalledGame<?, ?>> all = new ArrayList<>(builtIn.games());
    for (String id : ids) {
      try {
        if (builtIn.find(id).isEmpty()) {
          all.add(installed(fileOf(id, JAR), manifestOf(id)));
        }
      } catch (RuntimeException broken) {
        notes.accept(
            "The added game '"
                + id
                + "' is broken, so it is left out. Add it again, or remove it.");
      }
    }
    return new Catalogue(all);
  }

  /** Takes a plug-in out, and says whether it was there. Its saves are not touched. */
  public boolean remove(String id) {
    if (!id.matches("[a-z0-9-]+")) {
      return false;
    }
    try {
      boolean found = false;
      for (String kind : List.of(MANIFEST, LABEL, JAR)) {
        found |= Files.deleteIfExists(fileOf(id, kind));
      }
      return found;
    } catch (IOException e) {
      throw new Refusal("'" + id + "' cannot be removed from " + folder + ".", e);
    }
  }

  /** The manifest goes last, since it is what makes the game appear. */
  void install(Path jar, PluginManifest manifest) throws IOException {
    Files.createDirectories(folder);
    SafeFile.write(fileOf(manifest.id(), JAR), out -> Files.copy(jar, out));
    SafeFile.write(fileOf(manifest.id(), MANIFEST), manifest::write);
    Files.deleteIfExists(fileOf(manifest.id(), LABEL));
  }

  static InstalledGame<Object, Object> installed(Path jar, PluginManifest manifest) {
    return InstalledGame.of(new Plugin(jar, manifest), PluginFolder::readText);
  }

  private PluginManifest manifestOf(String id) {
    return Files.exists(fileOf(id, MANIFEST))
        ? SafeFile.read(fileOf(id, MANIFEST), PluginManifest::read)
        : migrate(id);
  }

  /** The label names the game's class, which is asked once for the rest. */
  private PluginManifest migrate(String id) {
    PluginManifest manifest =
        SafeFile.read(
            fileOf(id, LABEL),
            in -> {
              Properties label = new Properties();
              label.load(in);
              try (PluginLoader loader = new PluginLoader(fileOf(id, JAR))) {
                return PluginManifest.of(
                    loader.instantiate(requireNonNull(label.getProperty("class"))));
              }
            });
    try {
      SafeFile.write(fileOf(id, MANIFEST), manifest::write);
    } catch (Refusal unwritable) {
      // It is asked again next time.
    }
    return manifest;
  }

  /** A plug-in's file option gives it the text of the file, under the file's name. */
  private static Map<String, String> readText(Path file, Consumer<String> notes) {
    byte[] content = SafeFile.read(file, in -> in.readNBytes(MOST_FILE_BYTES + 1));
    if (content.length > MOST_FILE_BYTES) {
      throw new Refusal(file + ": too large. The limit is 1 MiB.");
    }
    return Map.of(String.valueOf(file.getFileName()), new String(content, UTF_8));
  }

  private Path fileOf(String id, String kind) {
    return folder.resolve(id + kind);
  }
}

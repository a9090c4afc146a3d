package cabinet.kernel.plugins;

import static java.nio.charset.StandardCharsets.UTF_8;

import cabinet.api.Refusal;
import cabinet.engine.Catalogue;
import cabinet.engine.InstalledGame;
import cabinet.kernel.files.SafeFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** The folder of installed plug-ins: a jar and a manifest for each, both named by the game's id. */
public record PluginFolder(Path folder) {
  private static final String LABEL = ".properties";
  private static final int MOST_FILE_BYTES = 1 << 20;

  /**
   * The catalogue with every plug-in added. One whose manifest is unreadable is reported and left
   * out.
   */
  public Catalogue addTo(Catalogue builtIn, Consumer<String> notes) {
    String[] names = folder.toFile().list();
    if (names == null) {
      return builtIn;
    }
    Arrays.sort(names);
    List<InstalledGame<?, ?>> all = new ArrayList<>(builtIn.games());
    for (String name : names) {
      String id = name.substring(0, Math.max(0, name.length() - LABEL.length()));
      if (name.endsWith(LABEL) && builtIn.find(id).isEmpty()) {
        try {
          all.add(installed(jarOf(id), SafeFile.read(folder.resolve(name), PluginManifest::read)));
        } catch (RuntimeException broken) {
          notes.accept(
              "The added game '"
                  + id
                  + "' is broken, so it is left out. Add it again, or remove it.");
        }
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
      boolean labelled = Files.deleteIfExists(folder.resolve(id + LABEL));
      return Files.deleteIfExists(jarOf(id)) || labelled;
    } catch (IOException e) {
      throw new Refusal("'" + id + "' cannot be removed from " + folder + ".", e);
    }
  }

  /** The manifest goes last, since it is what makes the game appear. */
  void install(Path jar, PluginManifest manifest) throws IOException {
    String id = manifest.description().id();
    Files.createDirectories(folder);
    SafeFile.write(jarOf(id), out -> Files.copy(jar, out));
    SafeFile.write(folder.resolve(id + LABEL), manifest::write);
  }

  static InstalledGame<Object, Object> installed(Path jar, PluginManifest manifest) {
    return InstalledGame.of(new Plugin(jar, manifest), PluginFolder::readText);
  }

  /** A plug-in's file option gives it the text of the file, under the file's name. */
  private static Map<String, String> readText(Path file, Consumer<String> notes) {
    byte[] content = SafeFile.read(file, in -> in.readNBytes(MOST_FILE_BYTES + 1));
    if (content.length > MOST_FILE_BYTES) {
      throw new Refusal(file + ": too large. The limit is 1 MiB.");
    }
    return Map.of(String.valueOf(file.getFileName()), new String(content, UTF_8));
  }

  private Path jarOf(String id) {
    return folder.resolve(id + ".jar");
  }
}

package cabinet.kernel.plugins;

import cabinet.api.Description;
import cabinet.api.Game;
import cabinet.api.Refusal;
import cabinet.api.Text;
import cabinet.engine.Catalogue;
import cabinet.engine.InstalledGame;
import cabinet.engine.UsageError;
import cabinet.engine.contract.Contract;
import cabinet.engine.contract.ContractViolation;
import cabinet.kernel.files.SafeFile;
import java.io.IOException;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Finds the games in a Java file or a jar, holds them to the contract, and installs them.
 *
 * @param report told of each check, and of what is wrong, a line at a time
 */
public record PluginInstaller(PluginFolder plugins, Catalogue builtIn, Consumer<String> report) {
  /** Installs all of the file's games or none, and describes them. */
  public List<Description> add(Path file) {
    String name = Text.lower(String.valueOf(file.getFileName()));
    if (!name.endsWith(".java") && !name.endsWith(".jar")) {
      throw new UsageError(
          "A game to add is a .java file or a .jar. To begin one: cabinet new NAME");
    }
    try {
      Path scratch = Files.createTempDirectory("cabinet");
      try {
        return add(file, name.endsWith(".java"), scratch);
      } finally {
        try (Stream<Path> leftovers = Files.walk(scratch)) {
          leftovers.sorted(Comparator.reverseOrder()).forEach(path -> path.toFile().delete());
        }
      }
    } catch (IOException e) {
      throw new Refusal(file + " cannot be added: " + e, e);
    }
  }

  private List<Description> add(Path file, boolean source, Path scratch) throws IOException {
    Path jar = scratch.resolve("game.jar");
    List<String> compiled =
        source ? new SourceFile(file).compileInto(jar, scratch, report) : List.of();
    if (!source) {
      SafeFile.read(file, in -> Files.copy(in, jar));
    }
    List<PluginManifest> manifests;
    try (PluginLoader loader = new PluginLoader(jar)) {
      manifests =
          (source ? gamesAmong(compiled, loader) : providedBy(loader))
              .stream().map(type -> manifest(type, loader)).toList();
    }
    if (manifests.isEmpty()) {
      throw new Refusal(
          source
              ? file + " has no class that implements Game."
              : file
                  + " names no game. A jar lists its games in META-INF/services/cabinet.api.Game.");
    }
    manifests.forEach(manifest -> check(PluginFolder.installed(jar, manifest)));
    for (PluginManifest manifest : manifests) {
      plugins.install(jar, manifest);
    }
    return manifests.stream().map(PluginManifest::toDescription).toList();
  }

  private static List<String> gamesAmong(List<String> classNames, PluginLoader loader) {
    return classNames.stream()
        .filter(name -> {
          try {
            Class<?> type = loader.loadClass(name);
            return Game.class.isAssignableFrom(type) && !Modifier.isAbstract(type.getModifiers());
          } catch (ClassNotFoundException e) {
            throw new Refusal(name + " cannot be loaded: " + e.getCause(), e);
          }
        })
        .toList();
  }

  private static List<String> providedBy(PluginLoader loader) {
    ServiceLoader<?> services = ServiceLoader.load(Game.class, loader);
    try {
      return services.stream().map(provider -> provider.type().getName()).toList();
    } catch (ServiceConfigurationError | LinkageError e) {
      throw new Refusal("The jar's games cannot be loaded: " + e.getMessage(), e);
    }
  }

  private PluginManifest manifest(String className, PluginLoader loader) {
    Game<?, ?> game = loader.instantiate(className);
    List<PluginManifest> described = new ArrayList<>();
    new Contract.Clause("it describes itself", () -> described.add(PluginManifest.of(game)))
        .check();
    if (builtIn.find(described.getFirst().id()).isPresent()) {
      throw new Refusal(
          "Cabinet has a game of its own called '"
              + described.getFirst().id()
              + "'. Give yours another id in its description.");
    }
    return described.getFirst();
  }

  /** Stops at the first breach, since the later ones usually follow from it. */
  private void check(InstalledGame<?, ?> game) {
    for (Contract.Clause clause : new Contract<>(game).clauses()) {
      try {
        clause.check();
        report.accept("ok      " + clause.name());
      } catch (ContractViolation breach) {
        report.accept("FAILED  " + clause.name());
        throw new Refusal(breach.getMessage() + " Nothing was added.", breach);
      }
    }
  }
}

package cabinet.tools.escape;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import cabinet.api.Refusal;
import cabinet.engine.Options;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Finds a file whose name was typed on a system where letter case does not matter. */
final class CaseBlindLookup {
  private CaseBlindLookup() {}

  /** The file of that name in the folder. An exact match wins; otherwise there must be just one. */
  static Path find(Path folder, String typed) {
    Path wanted = Options.path(typed.replace('\\', '/'));
    Path found = wanted.isAbsolute() ? requireNonNull(wanted.getRoot()) : folder;
    for (Path part : wanted) {
      found =
          Files.exists(found.resolve(part))
              ? found.resolve(part)
              : onlyMatch(found, part.toString(), typed);
    }
    return found;
  }

  private static Path onlyMatch(Path folder, String name, String typed) {
    List<Path> matches;
    try (Stream<Path> files = Files.list(folder)) {
      matches =
          files
              .filter(file -> String.valueOf(file.getFileName()).equalsIgnoreCase(name))
              .sorted()
              .toList();
    } catch (IOException unlistable) {
      matches = List.of();
    }
    if (matches.isEmpty()) {
      throw new Refusal(
          "the board '" + typed + "' is not there. Boards are looked for beside the script.");
    }
    if (matches.size() > 1) {
      throw new Refusal(
          "'"
              + typed
              + "' could mean "
              + matches.stream()
                  .map(file -> String.valueOf(file.getFileName()))
                  .collect(joining(" or "))
              + ". Spell it exactly.");
    }
    return matches.getFirst();
  }
}

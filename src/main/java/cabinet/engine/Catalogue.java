package cabinet.engine;

import static java.util.stream.Collectors.joining;

import cabinet.api.Refusal;
import java.util.List;
import java.util.Optional;

/** The games that a console offers, in menu order. */
public record Catalogue(List<InstalledGame<?, ?>> games) {
  public Optional<InstalledGame<?, ?>> find(String id) {
    for (InstalledGame<?, ?> installed : games) {
      if (installed.id().equalsIgnoreCase(id)) {
        return Optional.of(installed);
      }
    }
    return Optional.empty();
  }

  /** The game with the given id, or a refusal that lists the ids there are. */
  public InstalledGame<?, ?> get(String id) {
    return find(id)
        .orElseThrow(() ->
            new UsageError(
                "There is no game called '"
                    + id
                    + "'. The games are "
                    + games.stream().map(InstalledGame::id).collect(joining(", "))
                    + "."));
  }

  /** A game's title, or its id if it is not installed. */
  public String titleOf(String id) {
    return find(id).map(InstalledGame::title).orElse(id);
  }

  /** This catalogue with another version of one of its games. */
  public Catalogue with(InstalledGame<?, ?> replacement) {
    return new Catalogue(
        games.stream()
            .<InstalledGame<?, ?>>map(
                game -> game.id().equals(replacement.id()) ? replacement : game)
            .toList());
  }

  /** The game that a save or a replay names. */
  public InstalledGame<?, ?> installed(String id) {
    return find(id)
        .orElseThrow(
            () -> new Refusal("The game '" + id + "' is not installed. Its saves are kept."));
  }
}

package cabinet.kernel;

import static java.util.stream.Collectors.joining;

import cabinet.api.Refusal;
import java.util.List;
import java.util.Optional;

/** The games that a console offers, in menu order. */
public record Catalogue(List<Cartridge<?, ?>> cartridges) {
  public Optional<Cartridge<?, ?>> find(String id) {
    for (Cartridge<?, ?> cartridge : cartridges) {
      if (cartridge.id().equalsIgnoreCase(id)) {
        return Optional.of(cartridge);
      }
    }
    return Optional.empty();
  }

  /** The game with the given id, or a refusal that lists the ids there are. */
  public Cartridge<?, ?> get(String id) {
    return find(id)
        .orElseThrow(() ->
            new Misuse(
                "There is no game called '"
                    + id
                    + "'. The games are "
                    + cartridges.stream().map(Cartridge::id).collect(joining(", "))
                    + "."));
  }

  /** A game's title, or its id if it is not installed. */
  public String titleOf(String id) {
    return find(id).map(Cartridge::title).orElse(id);
  }

  /** The name of a run's score table, which says so if its rules are not today's. */
  public String tableTitle(Summary run) {
    boolean current =
        find(run.game()).filter(game -> game.description().rules() == run.rules()).isPresent();
    return run.table().title() + (current ? "" : " (rules version " + run.rules() + ")");
  }

  /** The game that a save or a replay names. */
  Cartridge<?, ?> installed(String id) {
    return find(id)
        .orElseThrow(
            () -> new Refusal("The game '" + id + "' is not installed. Its saves are kept."));
  }
}

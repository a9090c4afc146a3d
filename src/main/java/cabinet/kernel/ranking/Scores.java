package cabinet.kernel.ranking;

import cabinet.engine.Catalogue;
import cabinet.kernel.Summary;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;

/** The score tables, as one player sees them. Everybody shares a game's, unless it is personal. */
public record Scores(Catalogue catalogue, ScoreStore store, long player) {
  /** How many runs a table shows. */
  public static final int PLACES = 10;

  public List<ScoreTable> tables(String game) {
    boolean ownOnly = catalogue.installed(game).isPersonal();
    return ScoreTable.group(
        store.best(game, PLACES, ownOnly ? OptionalLong.of(player) : OptionalLong.empty()));
  }

  /** The one table in which a run competes, unless that is empty. */
  public Optional<ScoreTable> tableOf(Summary run) {
    return ScoreTable.group(store.rivals(run, PLACES, catalogue.installed(run.game()).isPersonal()))
        .stream()
        .findFirst();
  }

  public Map<String, Long> personalBests() {
    return store.personalBests(player);
  }

  /**
   * Whether the player may watch a run: their own, or one that has a place in a table that they
   * see.
   */
  public boolean mayWatch(Summary run) {
    return run.player() == player
        || (!catalogue.installed(run.game()).isPersonal()
            && tableOf(run).filter(table -> table.placeOf(run).isPresent()).isPresent());
  }

  /** The name of a run's table, which says so if its rules are not today's. */
  public String titleOf(Summary run) {
    boolean current =
        catalogue
            .find(run.game())
            .filter(game -> game.description().rules() == run.rules())
            .isPresent();
    return run.table().title() + (current ? "" : " (rules version " + run.rules() + ")");
  }
}

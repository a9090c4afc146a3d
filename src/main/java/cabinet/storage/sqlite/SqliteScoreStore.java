package cabinet.storage.sqlite;

import cabinet.kernel.Summary;
import cabinet.kernel.ranking.ScoreStore;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.stream.Collectors;

/** Score tables, which are queries on the runs. */
record SqliteScoreStore(Summaries summaries) implements ScoreStore {
  static final String MERIT = "score DESC, played_ms, id";

  /** A banned player's name is in no table. */
  static final String PLACED =
      "state IN ('WON', 'LOST') AND ranking = 'RANKED' AND (SELECT standing FROM players WHERE players.id = player) <> 'BANNED' ";

  private static final String RANKED = "game = ?1 AND " + PLACED;

  @Override
  public Map<String, Long> personalBests(long player) {
    return summaries
        .database()
        .read(sql ->
            sql.list(
                "SELECT game, max(score) FROM runs INDEXED BY runs_by_state WHERE player = ? AND state IN ('WON', 'LOST') AND ranking = 'RANKED' GROUP BY game",
                row -> Map.entry(row.getString(1), row.getLong(2)),
                player))
        .stream()
        .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
  }

  @Override
  public List<Summary> best(String game, int places, OptionalLong player) {
    return player.isPresent()
        ? summaries.from(placings("AND player = ?3"), game, places, player.getAsLong())
        : summaries.from(placings(""), game, places);
  }

  @Override
  public List<Summary> rivals(Summary run, int places, boolean ownOnly) {
    return summaries.from(
        "runs WHERE "
            + RANKED
            + "AND rules = ?3 AND table_key = ?4 AND (player = ?5 OR NOT ?6) ORDER BY "
            + MERIT
            + " LIMIT ?2",
        run.game(),
        places,
        run.rules(),
        run.table().key(),
        run.player(),
        ownOnly ? 1 : 0);
  }

  /** The first places of each table. Finding the tables takes a look at every ranked run. */
  private static String placings(String among) {
    String ranked = RANKED + among;
    return "(SELECT DISTINCT rules AS its_rules, table_key AS its_key FROM runs WHERE "
        + ranked
        + ") JOIN runs ON id IN ("
        + "SELECT id FROM runs WHERE "
        + ranked
        + " AND rules = its_rules AND table_key = its_key ORDER BY "
        + MERIT
        + " LIMIT ?2) ORDER BY rules DESC, table_key, "
        + MERIT;
  }
}

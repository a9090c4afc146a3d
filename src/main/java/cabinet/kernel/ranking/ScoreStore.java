package cabinet.kernel.ranking;

import cabinet.kernel.Summary;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;

/** The ranked runs. Of equal scores the quicker, and then the earlier, leads. */
public interface ScoreStore {
  /** The best runs of each of a game's tables, table by table: one player's, or everybody's. */
  List<Summary> best(String game, int places, OptionalLong player);

  /** The best of the one table in which a run competes, or of its own player's runs there. */
  List<Summary> rivals(Summary run, int places, boolean ownOnly);

  /** A player's best ranked score in each game, whatever its table. */
  Map<String, Long> personalBests(long player);
}

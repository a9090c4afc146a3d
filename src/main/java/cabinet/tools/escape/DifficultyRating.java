package cabinet.tools.escape;

import cabinet.games.escape.Board;
import cabinet.games.escape.Campaign;
import cabinet.games.escape.RoutePlanner;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** How hard a level is: how often the autopilot wins it at the first try, over seeds 0 and up. */
public record DifficultyRating(int wins, int games) {
  /** In rounds of a small board: it keeps a check of the largest files to a few seconds. */
  private static final long BUDGET = 300_000;

  /** Each needs its own maps of the board. */
  private static final int MOST_CORES = 4;

  private static final List<String> WORDS = List.of("fierce", "hard", "tricky", "fair", "easy");

  /** The rating of each level, in order, for as many as the budget allows. */
  public static List<Optional<DifficultyRating>> ofEach(Campaign campaign) {
    int games = campaign.scripted() ? 20 : 50;
    Map<Campaign.Level, Optional<DifficultyRating>> rated = new LinkedHashMap<>();
    long left = BUDGET;
    for (Campaign.Level level : campaign.levels()) {
      if (left > 0 && !rated.containsKey(level)) {
        Board board = campaign.boardOf(level);
        int patience = 200 + 3 * board.moves().orElseThrow();
        long cost =
            (long) games
                * patience
                / 3
                * (1 + board.spawns().size() * (long) (level.ships() + level.hunters()) / 20);
        rated.put(
            level,
            cost <= left ? Optional.of(of(board, level, games, patience)) : Optional.empty());
        left -= cost <= left ? cost : board.size().area() / 50;
      }
    }
    return campaign.levels().stream()
        .map(level -> rated.getOrDefault(level, Optional.empty()))
        .toList();
  }

  /** Each core takes its share of the seeds. */
  public static DifficultyRating of(Board board, Campaign.Level level, int games, int patience) {
    int cores = Math.min(MOST_CORES, Runtime.getRuntime().availableProcessors());
    int wins =
        IntStream.range(0, cores)
            .parallel()
            .map(core -> {
              RoutePlanner scout = new RoutePlanner(board);
              int won = 0;
              for (int seed = core; seed < games; seed += cores) {
                won += scout.wins(level, seed, patience) ? 1 : 0;
              }
              return won;
            })
            .sum();
    return new DifficultyRating(wins, games);
  }

  public double winRate() {
    return (double) wins / games;
  }

  @Override
  public String toString() {
    String word = WORDS.get(wins * 20 >= games * 19 ? 4 : Math.min(3, wins * 4 / games));
    return word + " (the autopilot wins " + wins + " of " + games + ")";
  }
}

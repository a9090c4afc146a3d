package cabinet.games.escape;

import cabinet.api.Dice;
import cabinet.api.Outcome;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** How hard a level is: how often the autopilot wins it at the first try, over seeds 0 and up. */
public record Rating(int wins, int games) {
  /** In rounds of a small board: it keeps a check of the largest files to a few seconds. */
  private static final long BUDGET = 300_000;

  private static final List<String> WORDS = List.of("fierce", "hard", "tricky", "fair", "easy");

  /** The rating of each level, in order, for as many as the budget allows. */
  public static List<Optional<Rating>> ofEach(Campaign campaign) {
    int games = campaign.scripted() ? 20 : 50;
    Map<Campaign.Level, Optional<Rating>> rated = new LinkedHashMap<>();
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

  static Rating of(Board board, Campaign.Level level, int games, int patience) {
    Runner runner = new Runner();
    int wins = 0;
    for (int seed = 0; seed < games; seed++) {
      Dice dice = new Dice(seed);
      Chase chase = new Chase(board, level, dice);
      while (chase.outcome == Outcome.PLAYING && chase.rounds < patience) {
        chase.queue(
            runner.choose(board, chase).<Order>map(Order.Steer::new).orElse(new Order.Stop()));
        chase.round(board, dice, false);
      }
      wins += chase.outcome == Outcome.WON ? 1 : 0;
    }
    return new Rating(wins, games);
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

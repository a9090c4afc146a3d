package cabinet.games.lemipc;

import cabinet.api.Dice;
import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** The tally of many battles. */
public final class TournamentTally {
  /** 95% of a normal distribution lies within so many standard deviations. */
  private static final double Z = 1.959964;

  /** The range in which a team's true win rate lies, with 95% confidence. */
  public record Interval(double low, double high) {}

  /** By winner, where 0 is a draw. */
  private final int[] wins = new int[Battle.MOST_TEAMS + 1];

  private long moves;

  /** A seed for each game, so that the tally is the same in whatever order they are played. */
  public static LongStream seeds(long seed, int games) {
    Dice dice = new Dice(seed);
    long[] seeds = new long[games];
    Arrays.setAll(seeds, _ -> dice.nextLong());
    return LongStream.of(seeds);
  }

  public void add(Battle battle) {
    wins[battle.winner()]++;
    moves += battle.moves();
  }

  public void merge(TournamentTally other) {
    Arrays.setAll(wins, team -> wins[team] + other.wins[team]);
    moves += other.moves;
  }

  public int wins(int team) {
    return wins[team];
  }

  public int draws() {
    return wins[0];
  }

  public long moves() {
    return moves;
  }

  /** Wilson's score interval, which stays sound for rates near 0 and 1. */
  public Interval interval(int team) {
    double games = IntStream.of(wins).sum();
    double centre = wins[team] + Z * Z / 2;
    double spread = Z * Math.sqrt(wins[team] * (games - wins[team]) / games + Z * Z / 4);
    double scale = games + Z * Z;
    return new Interval(
        Math.max(0, (centre - spread) / scale), Math.min(1, (centre + spread) / scale));
  }
}

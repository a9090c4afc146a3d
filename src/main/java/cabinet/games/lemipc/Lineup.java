package cabinet.games.lemipc;

import cabinet.api.Dice;
import cabinet.api.Refusal;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Who fights: the strategy and size of each team, team 1 first. */
public record Lineup(List<Team> teams) {
  public static final String TOO_FEW =
      "Too few players: a game needs two teams, and two players in one of them.";

  /** One team's strategy, and how many pieces it begins with. */
  public record Team(Strategy strategy, int size) {}

  public Lineup {
    if (teams.size() > Battle.MOST_TEAMS) {
      throw new Refusal("At most " + Battle.MOST_TEAMS + " teams can play.");
    }
    if (teams.stream().mapToLong(Team::size).sum() > Battle.MOST_PIECES) {
      throw new Refusal("At most " + Battle.MOST_PIECES + " players fit on the board.");
    }
    if (!makesAGame(pieces(teams))) {
      throw new Refusal(TOO_FEW);
    }
  }

  /** Reads teams such as {@code smart:4 classic:3 2}. A bare size has the usual strategy. */
  public static Lineup parse(String text, Strategy usual) {
    List<Team> teams = new ArrayList<>();
    for (String word : text.replaceAll("\\s*:\\s*", ":").split("[\\s,;]+", -1)) {
      int colon = word.indexOf(':');
      String size = word.substring(colon + 1);
      if (size.matches("0*[1-9][0-9]{0,8}")) {
        Strategy strategy = colon < 0 ? usual : Strategy.named(word.substring(0, colon));
        teams.add(new Team(strategy, Integer.parseInt(size)));
      } else if (!word.isEmpty()) {
        throw new Refusal("'" + word + "' is not a team. Give a size from 1 up, as 4 or smart:4.");
      }
    }
    return new Lineup(List.copyOf(teams));
  }

  /** Whether pieces of these teams have an enemy, and somebody who is able to kill. */
  public static boolean makesAGame(int[] pieces) {
    long teams = IntStream.of(pieces).distinct().count();
    return teams >= 2 && teams < pieces.length;
  }

  /** The team of each piece. */
  public int[] pieces() {
    return pieces(teams);
  }

  private static int[] pieces(List<Team> teams) {
    return IntStream.range(0, teams.size())
        .flatMap(i -> IntStream.generate(() -> i + 1).limit(teams.get(i).size()))
        .toArray();
  }

  public Strategy strategy(int team) {
    return teams.get(team - 1).strategy();
  }

  /** Plays a whole battle with nobody watching. */
  public Battle fight(long seed) {
    Dice lottery = new Dice(seed);
    Dice tieBreaks = new Dice(lottery.nextLong());
    Battle battle = Battle.deploy(pieces(), lottery);
    while (!battle.isOver()) {
      int piece = battle.lottery(lottery, _ -> true);
      int team = battle.team(piece);
      strategy(team).play(battle, piece, battle.target(team), tieBreaks);
    }
    return battle;
  }
}

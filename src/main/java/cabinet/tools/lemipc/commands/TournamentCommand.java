package cabinet.tools.lemipc.commands;

import cabinet.api.Text;
import cabinet.command.CommandContext;
import cabinet.command.JsonOutput;
import cabinet.command.TextTable;
import cabinet.games.lemipc.Lineup;
import cabinet.games.lemipc.Strategy;
import cabinet.games.lemipc.TournamentTally;
import cabinet.kernel.ranking.Seed;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    description = "Play many games with nobody watching, and print each team's win rate.",
    footer = {"", "Example:", "  cabinet lemipc tournament smart:4 classic:4 --games 2000"})
final class TournamentCommand implements Runnable {
  private record Json(
      int games,
      long seed,
      List<Long> wins,
      long draws,
      List<List<Double>> intervals,
      long moves) {}

  private static final int MOST_GAMES = 1_000_000;

  private final CommandContext context;

  @Spec CommandSpec spec = CommandSpec.create();

  @Parameters(
      arity = "1..*",
      paramLabel = "AI:SIZE",
      description = "Each team's strategy (classic or smart) and size.")
  List<String> teams = List.of();

  @Option(names = "--games", paramLabel = "N", description = "How many games (default: 2000).")
  int games = 2000;

  @Option(names = "--seed", paramLabel = "N", description = "The same seed gives the same games.")
  @Nullable Long seed;

  @Option(names = "--json", description = "Print one object instead.")
  boolean json;

  TournamentCommand(CommandContext context) {
    this.context = context;
  }

  @Override
  public void run() {
    JoinCommand.requireFirst(spec);
    Lineup lineup = ArenaOptions.lineup(teams, Strategy.SMART);
    ArenaOptions.within("--games", games, 1, MOST_GAMES);
    long first = Seed.chosenOrRandom(seed).value();
    TournamentTally result =
        TournamentTally.seeds(first, games)
            .parallel()
            .mapToObj(lineup::fight)
            .collect(TournamentTally::new, TournamentTally::add, TournamentTally::merge);
    List<Integer> numbers = IntStream.rangeClosed(1, lineup.teams().size()).boxed().toList();
    if (json) {
      JsonOutput.print(
          context.out(),
          new Json(
              games,
              first,
              numbers.stream().map(team -> (long) result.wins(team)).toList(),
              result.draws(),
              numbers.stream().map(result::interval).map(i -> List.of(i.low(), i.high())).toList(),
              result.moves()));
      return;
    }
    context
        .out()
        .print(
            TextTable.of(
                List.of(
                    TextTable.numbers("TEAM", team -> team),
                    TextTable.words("AI", team -> lineup.strategy(team).word()),
                    TextTable.numbers("SIZE", team -> lineup.teams().get(team - 1).size()),
                    TextTable.numbers("WINS", team -> Text.number(result.wins(team))),
                    TextTable.numbers("RATE", team -> percent((double) result.wins(team) / games)),
                    TextTable.<Integer>words(
                        "95% INTERVAL",
                        team ->
                            percent(result.interval(team).low())
                                + " to "
                                + percent(result.interval(team).high()))),
                numbers));
    context
        .out()
        .println(
            Text.count(games, "game")
                + ", "
                + Text.count(result.draws(), "draw")
                + ", "
                + Text.count(result.moves() / games, "move")
                + " a game, seed "
                + first);
  }

  private static String percent(double share) {
    return String.format(Locale.ROOT, "%.1f%%", 100 * share);
  }
}

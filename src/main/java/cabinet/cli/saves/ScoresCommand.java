package cabinet.cli.saves;

import cabinet.command.CommandContext;
import cabinet.command.ListCommand;
import cabinet.command.TextTable;
import cabinet.engine.Catalogue;
import cabinet.engine.InstalledGame;
import cabinet.kernel.Summary;
import cabinet.kernel.ranking.ScoreTable;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    description = "Print the score tables: the best ten for each game and set of options.",
    footer = {"", "Example:", "  cabinet scores snake"})
public final class ScoresCommand extends ListCommand<ScoresCommand.Placing> {
  record Placing(int place, Summary run) {}

  @Parameters(arity = "0..1", paramLabel = "GAME", description = "Only this game's tables.")
  @Nullable String game;

  public ScoresCommand(CommandContext context) {
    super(context);
  }

  @Override
  protected List<Placing> items() {
    Catalogue catalogue = context.checkedKernel().catalogue();
    List<InstalledGame<?, ?>> games =
        game == null ? catalogue.games() : List.of(catalogue.get(game));
    List<Placing> placings = new ArrayList<>();
    for (InstalledGame<?, ?> installed : games) {
      for (ScoreTable table : context.kernel().scores(installed.id())) {
        table
            .entries()
            .forEach(run -> placings.add(new Placing(table.placeOf(run).orElseThrow(), run)));
      }
    }
    return placings;
  }

  @Override
  protected List<TextTable.Column<Placing>> columns() {
    return List.of(
        RunColumns.GAME.of(Placing::run),
        TextTable.words("TABLE", placing -> context.kernel().catalogue().tableTitle(placing.run())),
        TextTable.numbers("PLACE", Placing::place),
        TextTable.words("PLAYER", placing -> placing.run().playerName()),
        RunColumns.SCORE.of(Placing::run),
        RunColumns.TIME.of(Placing::run),
        RunColumns.PLAYED.of(Placing::run),
        RunColumns.PID.of(Placing::run));
  }

  @Override
  protected Map<String, Object> fields(Placing placing) {
    Map<String, Object> fields = RunColumns.fields(placing.run());
    fields.put("place", placing.place());
    fields.put("player", placing.run().playerName());
    return fields;
  }

  @Override
  protected String whenEmpty() {
    return "There are no scores yet.";
  }
}

package cabinet.cli.saves;

import cabinet.command.CommandContext;
import cabinet.command.ListCommand;
import cabinet.command.TextTable;
import cabinet.engine.Catalogue;
import cabinet.engine.InstalledGame;
import cabinet.kernel.Kernel;
import cabinet.kernel.Summary;
import cabinet.kernel.ranking.ScoreTable;
import java.util.ArrayList;
import java.util.List;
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
    return context.readChecked(this::placings);
  }

  private List<Placing> placings(Kernel kernel) {
    Catalogue catalogue = kernel.catalogue();
    List<InstalledGame<?, ?>> games =
        game == null ? catalogue.games() : List.of(catalogue.get(game));
    List<Placing> placings = new ArrayList<>();
    for (InstalledGame<?, ?> installed : games) {
      for (ScoreTable table : kernel.scores().tables(installed.id())) {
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
        TextTable.words("TABLE", placing -> context.kernel().scores().titleOf(placing.run())),
        TextTable.numbers("PLACE", Placing::place),
        TextTable.words("PLAYER", placing -> placing.run().playerName()),
        RunColumns.SCORE.of(Placing::run),
        RunColumns.TIME.of(Placing::run),
        RunColumns.PLAYED.of(Placing::run),
        RunColumns.PID.of(Placing::run));
  }

  @Override
  protected Record fields(Placing placing) {
    return RunJson.of(placing.run(), placing.place(), placing.run().playerName());
  }

  @Override
  protected String whenEmpty() {
    return "There are no scores yet.";
  }
}

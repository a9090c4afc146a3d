package cabinet.cli;

import cabinet.kernel.Cartridge;
import cabinet.kernel.Catalogue;
import cabinet.kernel.ScoreTable;
import cabinet.kernel.Summary;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    description = "Print the score tables: the best ten for each game and set of options.",
    footer = {"", "Example:", "  cabinet scores snake"})
final class ScoresCommand extends ListCommand<ScoresCommand.Placing> {
  record Placing(int place, Summary run) {}

  @Parameters(arity = "0..1", paramLabel = "GAME", description = "Only this game's tables.")
  @Nullable String game;

  ScoresCommand(Cabinet cabinet) {
    super(cabinet);
  }

  @Override
  List<Placing> items() {
    Catalogue catalogue = cabinet.checkedKernel().catalogue();
    List<Cartridge<?, ?>> games =
        game == null ? catalogue.cartridges() : List.of(catalogue.get(game));
    List<Placing> placings = new ArrayList<>();
    for (Cartridge<?, ?> cartridge : games) {
      for (ScoreTable table : cabinet.kernel().scores(cartridge.id())) {
        table
            .entries()
            .forEach(run -> placings.add(new Placing(table.placeOf(run).orElseThrow(), run)));
      }
    }
    return placings;
  }

  @Override
  List<TextTable.Column<Placing>> columns() {
    return List.of(
        Runs.GAME.of(Placing::run),
        TextTable.words("TABLE", placing -> cabinet.kernel().catalogue().tableTitle(placing.run())),
        TextTable.numbers("PLACE", Placing::place),
        TextTable.words("PLAYER", placing -> placing.run().playerName()),
        Runs.SCORE.of(Placing::run),
        Runs.TIME.of(Placing::run),
        Runs.PLAYED.of(Placing::run),
        Runs.PID.of(Placing::run));
  }

  @Override
  Map<String, Object> fields(Placing placing) {
    Map<String, Object> fields = Runs.fields(placing.run());
    fields.put("place", placing.place());
    fields.put("player", placing.run().playerName());
    return fields;
  }

  @Override
  String whenEmpty() {
    return "There are no scores yet.";
  }
}

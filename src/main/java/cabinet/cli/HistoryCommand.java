package cabinet.cli;

import cabinet.api.Text;
import cabinet.kernel.Summary;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;

@Command(
    description = "List the finished games, the latest first.",
    footer = {"", "Example:", "  cabinet history"})
final class HistoryCommand extends ListCommand<Summary> {
  HistoryCommand(Cabinet cabinet) {
    super(cabinet);
  }

  @Override
  List<Summary> items() {
    return cabinet.checkedKernel().history();
  }

  @Override
  List<TextTable.Column<Summary>> columns() {
    return List.of(
        Runs.PID,
        Runs.GAME,
        TextTable.words("RESULT", run -> Text.lower(run.tally().outcome().name())),
        Runs.SCORE,
        Runs.TIME,
        Runs.PLAYED,
        Runs.NOTES);
  }

  @Override
  Map<String, Object> fields(Summary run) {
    return Runs.fields(run);
  }

  @Override
  String whenEmpty() {
    return "No game has been finished yet.";
  }
}

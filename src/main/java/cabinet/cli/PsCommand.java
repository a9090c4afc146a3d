package cabinet.cli;

import cabinet.kernel.Summary;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;

@Command(
    description = "List the paused games.",
    footer = {"", "Example:", "  cabinet ps --json"})
final class PsCommand extends ListCommand<Summary> {
  PsCommand(Cabinet cabinet) {
    super(cabinet);
  }

  @Override
  List<Summary> items() {
    return cabinet.checkedKernel().paused();
  }

  @Override
  List<TextTable.Column<Summary>> columns() {
    return List.of(Runs.PID, Runs.GAME, Runs.SCORE, Runs.TIME, Runs.PLAYED, Runs.NOTES);
  }

  @Override
  Map<String, Object> fields(Summary run) {
    return Runs.fields(run);
  }

  @Override
  String whenEmpty() {
    return "No game is paused.";
  }
}

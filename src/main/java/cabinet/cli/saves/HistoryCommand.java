package cabinet.cli.saves;

import cabinet.api.Text;
import cabinet.command.CommandContext;
import cabinet.command.ListCommand;
import cabinet.command.TextTable;
import cabinet.kernel.Kernel;
import cabinet.kernel.Summary;
import java.util.List;
import picocli.CommandLine.Command;

@Command(
    description = "List the finished games, the latest first.",
    footer = {"", "Example:", "  cabinet history"})
public final class HistoryCommand extends ListCommand<Summary> {
  public HistoryCommand(CommandContext context) {
    super(context);
  }

  @Override
  protected List<Summary> items() {
    return context.readChecked(Kernel::history);
  }

  @Override
  protected List<TextTable.Column<Summary>> columns() {
    return List.of(
        RunColumns.PID,
        RunColumns.GAME,
        TextTable.words("RESULT", run -> Text.lower(run.tally().outcome().name())),
        RunColumns.SCORE,
        RunColumns.TIME,
        RunColumns.PLAYED,
        RunColumns.NOTES);
  }

  @Override
  protected Record fields(Summary run) {
    return RunJson.of(run);
  }

  @Override
  protected String whenEmpty() {
    return "No game has been finished yet.";
  }
}

package cabinet.cli.saves;

import cabinet.command.CommandContext;
import cabinet.command.ListCommand;
import cabinet.command.TextTable;
import cabinet.kernel.Kernel;
import cabinet.kernel.Summary;
import java.util.List;
import picocli.CommandLine.Command;

@Command(
    description = "List the paused games.",
    footer = {"", "Example:", "  cabinet ps --json"})
public final class PsCommand extends ListCommand<Summary> {
  public PsCommand(CommandContext context) {
    super(context);
  }

  @Override
  protected List<Summary> items() {
    return context.readChecked(Kernel::paused);
  }

  @Override
  protected List<TextTable.Column<Summary>> columns() {
    return List.of(
        RunColumns.PID,
        RunColumns.GAME,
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
    return "No game is paused.";
  }
}

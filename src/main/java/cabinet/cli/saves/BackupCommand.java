package cabinet.cli.saves;

import cabinet.command.CommandContext;
import cabinet.engine.Options;
import cabinet.storage.sqlite.backup.Backup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    description =
        "Copy all saves, players, records and added games to one file. It is safe while people play.",
    footer = {"", "cabinet restore puts it back.", "", "Example:", "  cabinet backup monday.db"})
public final class BackupCommand implements Runnable {
  private final CommandContext context;

  @Parameters(
      paramLabel = "FILE",
      description = "Where to put the copy. Only an earlier backup of these saves is replaced.")
  String file = "";

  public BackupCommand(CommandContext context) {
    this.context = context;
  }

  @Override
  public void run() {
    Backup.write(context.folder(), Options.path(file));
    context.tell("Backed up to " + file);
  }
}

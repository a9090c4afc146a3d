package cabinet.cli;

import cabinet.kernel.Options;
import cabinet.store.Backup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    description = "Copy all saves, players and records to one file. It is safe while people play.",
    footer = {
      "",
      "To restore it, copy it into an empty data folder as cabinet.db.",
      "",
      "Example:",
      "  cabinet backup monday.db"
    })
final class BackupCommand implements Runnable {
  private final Cabinet cabinet;

  @Parameters(
      paramLabel = "FILE",
      description = "Where to put the copy. An earlier backup is replaced.")
  String file = "";

  BackupCommand(Cabinet cabinet) {
    this.cabinet = cabinet;
  }

  @Override
  public void run() {
    Backup.write(cabinet.folder(), Options.path(file));
    cabinet.tell("Backed up to " + file);
  }
}

package cabinet.cli;

import cabinet.kernel.Options;
import cabinet.store.Backup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    description =
        "Copy all saves, players, records and added games to one file. It is safe while people play.",
    footer = {"", "cabinet restore puts it back.", "", "Example:", "  cabinet backup monday.db"})
final class BackupCommand implements Runnable {
  private final Cabinet cabinet;

  @Parameters(
      paramLabel = "FILE",
      description = "Where to put the copy. Only an earlier backup of these saves is replaced.")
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

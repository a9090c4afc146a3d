package cabinet.cli;

import cabinet.kernel.Options;
import cabinet.store.Restore;
import java.nio.file.Path;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
    description = "Put a backup in place of the saves, which are kept aside.",
    footer = {
      "",
      "Stop Cabinet first. A backup's added games are code: restore only what you trust.",
      "",
      "Example:",
      "  cabinet restore monday.db"
    })
final class RestoreCommand implements Runnable {
  private final Cabinet cabinet;

  @Parameters(
      paramLabel = "FILE",
      description = "What cabinet backup wrote, or a file from the data folder's backups/.")
  String file = "";

  @Mixin Confirmation confirmation = new Confirmation();

  RestoreCommand(Cabinet cabinet) {
    this.cabinet = cabinet;
  }

  @Override
  public void run() {
    Restore restore = new Restore(cabinet.folder(), Options.path(file));
    String contents = restore.contents();
    if (restore.replacesSaves()) {
      confirmation.require(
          cabinet,
          "Replace the saves in "
              + cabinet.folder().path()
              + " with this backup of "
              + contents
              + "?");
    }
    // This process may have opened the saves, and must be the first to let go.
    cabinet.store().close();
    Optional<Path> aside = restore.run();
    cabinet.tell(
        "Restored "
            + contents
            + "."
            + aside.map(kept -> " What was there is kept as " + kept + ".").orElse(""));
  }
}

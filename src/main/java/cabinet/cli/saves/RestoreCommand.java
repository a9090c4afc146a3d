package cabinet.cli.saves;

import cabinet.command.CommandContext;
import cabinet.command.Confirmation;
import cabinet.engine.Options;
import cabinet.storage.sqlite.backup.Restore;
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
public final class RestoreCommand implements Runnable {
  private final CommandContext context;

  @Parameters(
      paramLabel = "FILE",
      description = "What cabinet backup wrote, or a file from the data folder's backups/.")
  String file = "";

  @Mixin Confirmation confirmation = new Confirmation();

  public RestoreCommand(CommandContext context) {
    this.context = context;
  }

  @Override
  public void run() {
    Restore restore = new Restore(context.folder(), Options.path(file));
    String contents = restore.contents();
    if (restore.replacesSaves()) {
      confirmation.require(
          context,
          "Replace the saves in "
              + context.folder().path()
              + " with this backup of "
              + contents
              + "?");
    }
    // This process may have opened the saves, and must be the first to let go.
    context.store().close();
    Optional<Path> aside = restore.run();
    context.tell(
        "Restored "
            + contents
            + "."
            + aside.map(kept -> " What was there is kept as " + kept + ".").orElse(""));
  }
}

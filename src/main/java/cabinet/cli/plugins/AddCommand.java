package cabinet.cli.plugins;

import cabinet.api.Description;
import cabinet.api.Text;
import cabinet.cli.Games;
import cabinet.command.CommandContext;
import cabinet.engine.Options;
import cabinet.kernel.plugins.PluginInstaller;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    description = "Check a game in a .java file or a jar, and install it.",
    footer = {
      "",
      "A game is code that runs with your rights: add only what you trust.",
      "",
      "Example:",
      "  cabinet add Stars.java"
    })
public final class AddCommand implements Runnable {
  private final CommandContext context;

  @Parameters(
      paramLabel = "FILE",
      description = "A .java file, or a jar that provides cabinet.api.Game.")
  String file = "";

  public AddCommand(CommandContext context) {
    this.context = context;
  }

  @Override
  public void run() {
    context.tell(
        "A game is code that runs with your rights, from now on. Add only what you trust.");
    PluginInstaller installer =
        new PluginInstaller(
            context.plugins(),
            Games.CATALOGUE,
            line -> context.err().println(Text.printable(line)));
    for (Description game : installer.add(Options.path(file))) {
      context
          .out()
          .println(
              Text.printable(
                  "Added " + game.title() + ". Play it with: cabinet play " + game.id()));
    }
  }
}

package cabinet.cli.plugins;

import cabinet.api.Refusal;
import cabinet.api.Text;
import cabinet.cli.Games;
import cabinet.command.CommandContext;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    description = "Take out a game that was added. Its saves and scores are kept.",
    footer = {"", "Example:", "  cabinet remove stars"})
public final class RemoveCommand implements Runnable {
  private final CommandContext context;

  @Parameters(paramLabel = "GAME", description = "Its id, as cabinet games lists them.")
  String game = "";

  public RemoveCommand(CommandContext context) {
    this.context = context;
  }

  @Override
  public void run() {
    if (!context.plugins().remove(Text.lower(game))) {
      throw new Refusal(
          Games.CATALOGUE.find(game).isPresent()
              ? "'" + game + "' is built in, so it cannot be removed."
              : "No game called '" + game + "' has been added.");
    }
    context
        .out()
        .println(
            "Removed " + Text.lower(game) + ". Its saves are kept for when it is added again.");
  }
}

package cabinet.cli;

import cabinet.api.Refusal;
import cabinet.api.Text;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    description = "Take out a game that was added. Its saves and scores are kept.",
    footer = {"", "Example:", "  cabinet remove stars"})
final class RemoveCommand implements Runnable {
  private final Cabinet cabinet;

  @Parameters(paramLabel = "GAME", description = "Its id, as cabinet games lists them.")
  String game = "";

  RemoveCommand(Cabinet cabinet) {
    this.cabinet = cabinet;
  }

  @Override
  public void run() {
    if (!cabinet.shelf().remove(Text.lower(game))) {
      throw new Refusal(
          Games.CATALOGUE.find(game).isPresent()
              ? "'" + game + "' is built in, so it cannot be removed."
              : "No game called '" + game + "' has been added.");
    }
    cabinet
        .out()
        .println(
            "Removed " + Text.lower(game) + ". Its saves are kept for when it is added again.");
  }
}

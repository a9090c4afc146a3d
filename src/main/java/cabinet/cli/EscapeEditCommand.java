package cabinet.cli;

import cabinet.kernel.Options;
import cabinet.tools.escape.BoardEditor;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    description = "Draw a board with the keyboard or the mouse.",
    footer = {"", "Example:", "  cabinet escape edit cave.txt"})
final class EscapeEditCommand implements Runnable {
  private final Cabinet cabinet;

  @Parameters(
      paramLabel = "FILE",
      description = "The board. If it is not there, a new one is begun.")
  String file = "";

  EscapeEditCommand(Cabinet cabinet) {
    this.cabinet = cabinet;
  }

  @Override
  public void run() {
    cabinet.host(
        cabinet.terminal(),
        arcade -> arcade.console().open(new BoardEditor(arcade.console(), Options.path(file))));
  }
}

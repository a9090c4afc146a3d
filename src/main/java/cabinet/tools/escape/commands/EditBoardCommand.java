package cabinet.tools.escape.commands;

import cabinet.command.CommandContext;
import cabinet.engine.Options;
import cabinet.tools.escape.editor.BoardEditor;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    description = "Draw a board with the keyboard or the mouse.",
    footer = {"", "Example:", "  cabinet escape edit cave.txt"})
final class EditBoardCommand implements Runnable {
  private final CommandContext context;

  @Parameters(
      paramLabel = "FILE",
      description = "The board. If it is not there, a new one is begun.")
  String file = "";

  EditBoardCommand(CommandContext context) {
    this.context = context;
  }

  @Override
  public void run() {
    context
        .console()
        .show(navigator ->
            navigator.console().open(new BoardEditor(navigator.console(), Options.path(file))));
  }
}

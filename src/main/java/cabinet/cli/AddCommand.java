package cabinet.cli;

import cabinet.api.Description;
import cabinet.api.Text;
import cabinet.kernel.Options;
import cabinet.plugins.Installer;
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
final class AddCommand implements Runnable {
  private final Cabinet cabinet;

  @Parameters(
      paramLabel = "FILE",
      description = "A .java file, or a jar that provides cabinet.api.Game.")
  String file = "";

  AddCommand(Cabinet cabinet) {
    this.cabinet = cabinet;
  }

  @Override
  public void run() {
    cabinet.tell(
        "A game is code that runs with your rights, from now on. Add only what you trust.");
    Installer installer =
        new Installer(
            cabinet.shelf(), Games.CATALOGUE, line -> cabinet.err().println(Text.printable(line)));
    for (Description game : installer.add(Options.path(file))) {
      cabinet
          .out()
          .println(
              Text.printable(
                  "Added " + game.title() + ". Play it with: cabinet play " + game.id()));
    }
  }
}

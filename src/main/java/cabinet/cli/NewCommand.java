package cabinet.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import cabinet.api.Refusal;
import cabinet.kernel.SafeFile;
import cabinet.plugins.Template;
import java.nio.file.Files;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    description = "Write NAME.java: a small working game to make your own.",
    footer = {"", "Example:", "  cabinet new Stars"})
final class NewCommand implements Runnable {
  private final Cabinet cabinet;

  @Parameters(paramLabel = "NAME", description = "The game's name.")
  String name = "";

  NewCommand(Cabinet cabinet) {
    this.cabinet = cabinet;
  }

  @Override
  public void run() {
    Template template = new Template(name.replaceFirst("\\.java$", ""));
    Path file = Path.of(template.fileName());
    if (Games.CATALOGUE.find(template.id()).isPresent()) {
      throw new Refusal(
          "Cabinet has a game of its own called '" + template.id() + "'. Choose another name.");
    }
    if (Files.exists(file)) {
      throw new Refusal(file + " is there already, and has been left as it is.");
    }
    SafeFile.write(file, out -> out.write(template.source().getBytes(UTF_8)));
    cabinet.out().println("Wrote " + file + ". Install it with: cabinet add " + file);
  }
}

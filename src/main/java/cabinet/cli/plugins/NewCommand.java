package cabinet.cli.plugins;

import static java.nio.charset.StandardCharsets.UTF_8;

import cabinet.api.Refusal;
import cabinet.cli.Games;
import cabinet.command.CommandContext;
import cabinet.kernel.files.SafeFile;
import cabinet.kernel.plugins.GameTemplate;
import java.nio.file.Files;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    description = "Write NAME.java: a small working game to make your own.",
    footer = {"", "Example:", "  cabinet new Stars"})
public final class NewCommand implements Runnable {
  private final CommandContext context;

  @Parameters(paramLabel = "NAME", description = "The game's name.")
  String name = "";

  public NewCommand(CommandContext context) {
    this.context = context;
  }

  @Override
  public void run() {
    GameTemplate template = new GameTemplate(name.replaceFirst("\\.java$", ""));
    Path file = Path.of(template.fileName());
    if (Games.CATALOGUE.find(template.id()).isPresent()) {
      throw new Refusal(
          "Cabinet has a game of its own called '" + template.id() + "'. Choose another name.");
    }
    if (Files.exists(file)) {
      throw new Refusal(file + " is there already, and has been left as it is.");
    }
    SafeFile.write(file, out -> out.write(template.source().getBytes(UTF_8)));
    context.out().println("Wrote " + file + ". Install it with: cabinet add " + file);
  }
}

package cabinet.cli.hosting;

import cabinet.api.Refusal;
import cabinet.api.Text;
import cabinet.command.CommandContext;
import cabinet.engine.Catalogue;
import cabinet.engine.InstalledGame;
import cabinet.engine.Options;
import cabinet.frontend.web.WebApp;
import cabinet.kernel.files.SafeFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description = "Write the arcade as static files, which work from any web server and sub-path.",
    footer = {
      "",
      "Saves stay in each visitor's browser.",
      "",
      "Example:",
      "  cabinet site public --game snake --game tracer"
    })
public final class SiteCommand implements Runnable {
  private final CommandContext context;

  @Parameters(paramLabel = "DIR", description = "A new or empty folder, or an earlier site.")
  String folder = "";

  @Option(
      names = "--game",
      paramLabel = "ID",
      description = "Only this game. Give it once for each.")
  List<String> games = new ArrayList<>();

  public SiteCommand(CommandContext context) {
    this.context = context;
  }

  @Override
  public void run() {
    Catalogue all = context.kernel().catalogue();
    List<InstalledGame<?, ?>> chosen =
        games.isEmpty()
            ? all.games().stream().filter(InstalledGame::runsInAPage).toList()
            : games.stream().<InstalledGame<?, ?>>map(all::get).distinct().toList();
    for (InstalledGame<?, ?> game : chosen) {
      if (!game.runsInAPage()) {
        throw new Refusal(
            game.title() + " needs a host, so it cannot be in a static site. Try cabinet serve.");
      }
    }
    Path root = Options.path(folder);
    String[] there = root.toFile().list();
    if (Files.exists(root)
        && (there == null || (there.length > 0 && !Files.exists(root.resolve("arcade.json"))))) {
      throw new Refusal(
          root + " is there already, and is neither an empty folder nor an earlier site.");
    }
    WebApp app = new WebApp(new Catalogue(chosen), WebApp.Home.BROWSER);
    for (String path : app.paths()) {
      Path file = root.resolve(path);
      file.toAbsolutePath().resolveSibling("").toFile().mkdirs();
      SafeFile.write(file, out -> out.write(app.find(path).orElseThrow().body()));
    }
    context.tell(
        "Wrote "
            + Text.count(chosen.size(), "game")
            + " to "
            + root
            + ". Put that folder on any web server.");
  }
}

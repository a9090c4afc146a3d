package cabinet.cli.play;

import cabinet.command.CommandContext;
import cabinet.console.ConsoleLoop;
import cabinet.console.screens.StartScreen;
import cabinet.engine.InstalledGame;
import cabinet.engine.Options;
import cabinet.engine.UsageError;
import cabinet.frontend.window.DesktopWindow;
import cabinet.kernel.Kernel;
import cabinet.kernel.ranking.Seed;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description = "Open the console in a desktop window.",
    footer = {
      "",
      "F11 fills the screen, and F2 mutes.",
      "",
      "Example:",
      "  cabinet window wombat --set maze=random"
    })
public final class WindowCommand implements Runnable {
  private final CommandContext context;

  @Parameters(arity = "0..1", paramLabel = "GAME", description = "A game to start at once.")
  @Nullable String game;

  @Option(names = "--seed", paramLabel = "N", description = "The same seed gives the same game.")
  @Nullable Long seed;

  @Option(names = "--set", paramLabel = "KEY=VALUE", description = "Set one of the game's options.")
  Map<String, String> options = new LinkedHashMap<>();

  public WindowCommand(CommandContext context) {
    this.context = context;
  }

  @Override
  public void run() {
    if (game == null && (seed != null || !options.isEmpty())) {
      throw new UsageError("--seed and --set need a game: cabinet window GAME.");
    }
    Kernel kernel = context.kernel();
    Optional<InstalledGame<?, ?>> chosen = Optional.ofNullable(game).map(kernel.catalogue()::get);
    chosen.ifPresent(installed -> Options.check(installed.description(), options));
    context.awaitUpgrade();
    DesktopWindow window = DesktopWindow.create();
    // No lambda may capture the window: reading this class for --help would then load AWT.
    ConsoleLoop loop = window.loop();
    context
        .console()
        .show(
            loop,
            window,
            navigator -> {
              StartScreen start = navigator.openStartScreen();
              chosen.ifPresentOrElse(
                  installed ->
                      navigator.play(
                          kernel.start(
                              installed,
                              options,
                              Seed.chosenOrRandom(seed),
                              navigator.console()::tell)),
                  () -> loop.post(_ -> start.listOnce()));
            });
  }
}

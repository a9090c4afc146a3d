package cabinet.cli;

import cabinet.console.Arcade;
import cabinet.console.Console;
import cabinet.console.ConsoleLoop;
import cabinet.console.StartScreen;
import cabinet.kernel.Cartridge;
import cabinet.kernel.Kernel;
import cabinet.kernel.Misuse;
import cabinet.kernel.Options;
import cabinet.kernel.Seed;
import cabinet.window.DesktopWindow;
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
final class WindowCommand implements Runnable {
  private final Cabinet cabinet;

  @Parameters(arity = "0..1", paramLabel = "GAME", description = "A game to start at once.")
  @Nullable String game;

  @Option(names = "--seed", paramLabel = "N", description = "The same seed gives the same game.")
  @Nullable Long seed;

  @Option(names = "--set", paramLabel = "KEY=VALUE", description = "Set one of the game's options.")
  Map<String, String> options = new LinkedHashMap<>();

  WindowCommand(Cabinet cabinet) {
    this.cabinet = cabinet;
  }

  @Override
  public void run() {
    if (game == null && (seed != null || !options.isEmpty())) {
      throw new Misuse("--seed and --set need a game: cabinet window GAME.");
    }
    Kernel kernel = cabinet.kernel();
    Optional<Cartridge<?, ?>> chosen = Optional.ofNullable(game).map(kernel.catalogue()::get);
    chosen.ifPresent(cartridge -> Options.check(cartridge.description(), options));
    cabinet.awaitUpgrade();
    DesktopWindow window = DesktopWindow.create();
    // No lambda may capture the window: reading this class for --help would then load AWT.
    ConsoleLoop loop = window.loop();
    Console console = loop.console();
    Arcade arcade = new Arcade(console, kernel);
    StartScreen start = arcade.openStartScreen();
    chosen.ifPresentOrElse(
        cartridge ->
            arcade.play(kernel.start(cartridge, options, Seed.chosenOrRandom(seed), console::tell)),
        () -> loop.post(_ -> start.listOnce()));
    cabinet.inspectBehind(loop, () -> {});
    window.run();
    cabinet.finish(console);
  }
}

package cabinet.cli;

import cabinet.kernel.Cartridge;
import cabinet.kernel.Kernel;
import cabinet.kernel.Misuse;
import cabinet.kernel.Options;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    description = "Start a game at once.",
    footer = {
      "",
      "A game with a chosen seed is not ranked.",
      "",
      "Example:",
      "  cabinet play snake --set arena=rooms --set difficulty=hard"
    })
final class PlayCommand implements Runnable {
  private final Cabinet cabinet;

  @Mixin GameChoice choice = new GameChoice();

  @Option(names = "--daily", description = "Play today's challenge: the same seed for everyone.")
  boolean daily;

  PlayCommand(Cabinet cabinet) {
    this.cabinet = cabinet;
  }

  @Override
  public void run() {
    if (daily && choice.seed != null) {
      throw new Misuse("Give --seed or --daily, not both.");
    }
    Kernel kernel = cabinet.kernel();
    Cartridge<?, ?> game = kernel.catalogue().get(choice.game);
    Options.check(game.description(), choice.options);
    cabinet.host(
        cabinet.terminal(),
        arcade -> {
          arcade.openStartScreen();
          arcade.play(
              kernel.start(
                  game,
                  choice.options,
                  daily ? kernel.dailySeed() : choice.seed(),
                  arcade.console()::tell));
        });
  }
}

package cabinet.cli.play;

import cabinet.command.CommandContext;
import cabinet.engine.InstalledGame;
import cabinet.engine.Options;
import cabinet.engine.UsageError;
import cabinet.kernel.Kernel;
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
public final class PlayCommand implements Runnable {
  private final CommandContext context;

  @Mixin GameChoice choice = new GameChoice();

  @Option(names = "--daily", description = "Play today's challenge: the same seed for everyone.")
  boolean daily;

  public PlayCommand(CommandContext context) {
    this.context = context;
  }

  @Override
  public void run() {
    if (daily && choice.seed != null) {
      throw new UsageError("Give --seed or --daily, not both.");
    }
    Kernel kernel = context.kernel();
    InstalledGame<?, ?> game = kernel.catalogue().get(choice.game);
    Options.check(game.description(), choice.options);
    context
        .console()
        .show(navigator -> {
          navigator.openStartScreen();
          navigator.play(
              kernel.start(
                  game,
                  choice.options,
                  daily ? kernel.dailySeed() : choice.seed(),
                  navigator.console()::tell));
        });
  }
}

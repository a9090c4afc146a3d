package cabinet.tools.escape.commands;

import cabinet.api.Dice;
import cabinet.api.Refusal;
import cabinet.api.Size;
import cabinet.command.CommandContext;
import cabinet.engine.UsageError;
import cabinet.games.escape.Board;
import cabinet.games.escape.BoardGenerator;
import cabinet.kernel.ranking.Seed;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    description = "Print a new board that can always be won: rooms, a maze or caves.",
    footer = {"", "Example:", "  cabinet escape generate --size 20x60 --difficulty 4 > cave.txt"})
final class GenerateBoardCommand implements Runnable {
  private final CommandContext context;

  @Option(names = "--seed", paramLabel = "N", description = "The same seed gives the same board.")
  @Nullable Long seed;

  @Option(
      names = "--size",
      paramLabel = "RxC",
      description = "Rows and columns, from 5x12 to 500x500 (default: 22x78).")
  @Nullable String size;

  @Option(
      names = "--difficulty",
      paramLabel = "1-5",
      description = "Tighter spaces and more spawn spots (default: 2).")
  int difficulty = 2;

  GenerateBoardCommand(CommandContext context) {
    this.context = context;
  }

  @Override
  public void run() {
    if (difficulty < 1 || difficulty > BoardGenerator.HARDEST) {
      throw new UsageError("--difficulty takes a number from 1 to " + BoardGenerator.HARDEST + ".");
    }
    context
        .out()
        .print(
            BoardGenerator.generate(size(), difficulty, new Dice(Seed.chosenOrRandom(seed).value()))
                .toText());
  }

  private Size size() {
    try {
      return size == null ? BoardGenerator.USUAL : Board.sizeFrom(size, BoardGenerator.SMALLEST);
    } catch (Refusal refusal) {
      throw new UsageError(refusal.getMessage());
    }
  }
}

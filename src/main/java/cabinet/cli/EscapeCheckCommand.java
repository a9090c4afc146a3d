package cabinet.cli;

import static java.util.Objects.requireNonNull;

import cabinet.api.Cell;
import cabinet.games.escape.Board;
import cabinet.games.escape.Campaign;
import cabinet.kernel.Options;
import cabinet.tools.escape.EscapeFiles;
import cabinet.tools.escape.Report;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.Function;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description = "Check a board or a script, and describe it.",
    footer = {"", "Example:", "  cabinet escape check cave.txt --json"})
final class EscapeCheckCommand implements Runnable {
  private final Cabinet cabinet;

  @Parameters(paramLabel = "FILE", description = "A board or a script.")
  String file = "";

  @Option(names = "--json", description = "Print one object instead.")
  boolean json;

  EscapeCheckCommand(Cabinet cabinet) {
    this.cabinet = cabinet;
  }

  @Override
  public void run() {
    Campaign campaign =
        Campaign.of(EscapeFiles.read(Options.path(file), cabinet::tell))
            .withEnemies(OptionalInt.empty(), OptionalInt.empty());
    if (campaign.scripted()) {
      describeScript(campaign);
    } else {
      describeBoard(campaign.boardOf(campaign.levels().getFirst()));
    }
  }

  private void describeBoard(Board board) {
    int moves = board.moves().orElseThrow();
    if (json) {
      Json.print(
          cabinet.out(),
          Json.object(
              "rows",
              board.size().rows(),
              "columns",
              board.size().columns(),
              "start",
              pair(board.start()),
              "goal",
              pair(board.goal()),
              "spawns",
              board.spawns().stream().map(EscapeCheckCommand::pair).toList(),
              "moves",
              moves));
      return;
    }
    cabinet.out().println("Board: " + board.size().rows() + " x " + board.size().columns());
    Report.positions(board).forEach(cabinet.out()::println);
    cabinet.out().println("Goal: " + board.goal());
    cabinet.out().println("Shortest way: " + moves + (moves == 1 ? " move" : " moves"));
  }

  private void describeScript(Campaign campaign) {
    Map<String, Integer> moves = new HashMap<>();
    campaign.boards().forEach((name, board) -> moves.put(name, board.moves().orElseThrow()));
    Function<Campaign.Level, Object> movesOf = level -> requireNonNull(moves.get(level.board()));
    if (json) {
      Json.print(
          cabinet.out(),
          Json.object(
              "levels",
              campaign.levels().stream()
                  .map(level ->
                      Json.object(
                          "board",
                          level.board(),
                          "ships",
                          level.ships(),
                          "hunters",
                          level.hunters(),
                          "points",
                          level.points(),
                          "moves",
                          movesOf.apply(level)))
                  .toList()));
      return;
    }
    cabinet
        .out()
        .print(
            TextTable.of(
                List.of(
                    TextTable.words("BOARD", Campaign.Level::board),
                    TextTable.numbers("SHIPS", Campaign.Level::ships),
                    TextTable.numbers("HUNTERS", Campaign.Level::hunters),
                    TextTable.numbers("POINTS", Campaign.Level::points),
                    TextTable.numbers("MOVES", movesOf)),
                campaign.levels()));
  }

  private static List<Integer> pair(Cell cell) {
    return List.of(cell.row(), cell.column());
  }
}

package cabinet.tools.escape.commands;

import cabinet.api.Cell;
import cabinet.command.CommandContext;
import cabinet.command.JsonOutput;
import cabinet.command.TextTable;
import cabinet.engine.Options;
import cabinet.games.escape.Board;
import cabinet.games.escape.Campaign;
import cabinet.tools.escape.DifficultyRating;
import cabinet.tools.escape.EscapeFiles;
import cabinet.tools.escape.ResultLines;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description = "Check a board or a script, and describe it.",
    footer = {"", "Example:", "  cabinet escape check cave.txt --json"})
final class CheckBoardCommand implements Runnable {
  private record BoardJson(
      int rows,
      int columns,
      List<Integer> start,
      List<Integer> goal,
      List<List<Integer>> spawns,
      int moves,
      @Nullable Double winRate) {}

  private record ScriptJson(List<LevelJson> levels) {}

  private record LevelJson(
      String board, int ships, int hunters, long points, int moves, @Nullable Double winRate) {}

  private final CommandContext context;

  @Parameters(paramLabel = "FILE", description = "A board or a script.")
  String file = "";

  @Option(names = "--json", description = "Print one object instead.")
  boolean json;

  CheckBoardCommand(CommandContext context) {
    this.context = context;
  }

  @Override
  public void run() {
    Campaign campaign =
        Campaign.of(EscapeFiles.read(Options.path(file), context::tell))
            .withEnemies(OptionalInt.empty(), OptionalInt.empty());
    if (campaign.scripted()) {
      describeScript(campaign);
    } else {
      describeBoard(
          campaign.boardOf(campaign.levels().getFirst()),
          DifficultyRating.ofEach(campaign).getFirst());
    }
  }

  private void describeBoard(Board board, Optional<DifficultyRating> rating) {
    int moves = board.moves().orElseThrow();
    if (json) {
      JsonOutput.print(
          context.out(),
          new BoardJson(
              board.size().rows(),
              board.size().columns(),
              pair(board.start()),
              pair(board.goal()),
              board.spawns().stream().map(CheckBoardCommand::pair).toList(),
              moves,
              winRate(rating)));
      return;
    }
    context.out().println("Board: " + board.size().rows() + " x " + board.size().columns());
    ResultLines.positions(board).forEach(context.out()::println);
    context.out().println("Goal: " + board.goal());
    context.out().println("Shortest way: " + moves + (moves == 1 ? " move" : " moves"));
    context.out().println("Difficulty: " + inWords(rating));
  }

  private void describeScript(Campaign campaign) {
    record Row(Campaign.Level level, int moves, Optional<DifficultyRating> rating) {}
    Map<String, Integer> moves = new HashMap<>();
    List<Row> rows = new ArrayList<>();
    for (Optional<DifficultyRating> rating : DifficultyRating.ofEach(campaign)) {
      Campaign.Level level = campaign.levels().get(rows.size());
      rows.add(
          new Row(
              level,
              moves.computeIfAbsent(
                  level.board(), _ -> campaign.boardOf(level).moves().orElseThrow()),
              rating));
    }
    if (json) {
      JsonOutput.print(
          context.out(),
          new ScriptJson(
              rows.stream()
                  .map(row ->
                      new LevelJson(
                          row.level().board(),
                          row.level().ships(),
                          row.level().hunters(),
                          row.level().points(),
                          row.moves(),
                          winRate(row.rating())))
                  .toList()));
      return;
    }
    context
        .out()
        .print(
            TextTable.of(
                List.of(
                    TextTable.words("BOARD", row -> row.level().board()),
                    TextTable.numbers("SHIPS", row -> row.level().ships()),
                    TextTable.numbers("HUNTERS", row -> row.level().hunters()),
                    TextTable.numbers("POINTS", row -> row.level().points()),
                    TextTable.numbers("MOVES", Row::moves),
                    TextTable.words("DIFFICULTY", row -> inWords(row.rating()))),
                rows));
  }

  private static @Nullable Double winRate(Optional<DifficultyRating> rating) {
    return rating.map(DifficultyRating::winRate).orElse(null);
  }

  private static String inWords(Optional<DifficultyRating> rating) {
    return rating.map(DifficultyRating::toString).orElse("too large to measure");
  }

  private static List<Integer> pair(Cell cell) {
    return List.of(cell.row(), cell.column());
  }
}

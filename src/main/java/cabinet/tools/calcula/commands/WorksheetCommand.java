package cabinet.tools.calcula.commands;

import cabinet.command.CommandContext;
import cabinet.engine.UsageError;
import cabinet.games.calcula.maths.Ladder;
import cabinet.games.calcula.tutor.Syllabus;
import cabinet.tools.calcula.reports.Worksheet;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ThreadLocalRandom;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    description = "Print questions for paper, with an answer key.",
    footer = {
      "",
      "Example:",
      "  cabinet calcula worksheet --skills 7,8 --count 24 --html > tables.html"
    })
final class WorksheetCommand implements Runnable {
  /** A sheet's seed is printed on it, to match it with its key, so one that is picked is short. */
  private static final int PICKED_SEEDS = 100_000;

  private final CommandContext context;

  @Mixin DocumentFormat format = new DocumentFormat();

  @Option(
      names = "--skills",
      paramLabel = "LIST",
      description = "Skills such as 1,4,7-9. Without it, the whole ladder.")
  String skills = "";

  @Option(
      names = "--count",
      paramLabel = "N",
      description = "How many questions in all. Without it, 20.")
  int count = 20;

  @Option(names = "--seed", paramLabel = "N", description = "The same seed gives the same sheet.")
  long seed = ThreadLocalRandom.current().nextInt(PICKED_SEEDS);

  WorksheetCommand(CommandContext context) {
    this.context = context;
  }

  @Override
  public void run() {
    if (count < 1 || count > Worksheet.MOST_QUESTIONS) {
      throw new UsageError(
          "count takes a number from 1 to " + Worksheet.MOST_QUESTIONS + ", not " + count + ".");
    }
    List<Integer> pinned = PlayCalculaCommand.asUsage(() -> Syllabus.of(skills, Map.of())).skills();
    Worksheet sheet =
        Worksheet.of(
            pinned.isEmpty() ? Ladder.SKILLS : pinned.stream().map(Ladder::skill).toList(),
            count,
            seed);
    format.print(context.out(), sheet::text, sheet::csv, sheet::html);
  }
}

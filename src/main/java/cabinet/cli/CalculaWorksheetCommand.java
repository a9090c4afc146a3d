package cabinet.cli;

import cabinet.games.calcula.maths.Ladder;
import cabinet.games.calcula.tutor.Syllabus;
import cabinet.kernel.Misuse;
import cabinet.tools.calcula.Worksheet;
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
final class CalculaWorksheetCommand implements Runnable {
  /** A sheet's seed is printed on it, to match it with its key, so one that is picked is short. */
  private static final int PICKED_SEEDS = 100_000;

  private final Cabinet cabinet;

  @Mixin PaperFormat format = new PaperFormat();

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

  CalculaWorksheetCommand(Cabinet cabinet) {
    this.cabinet = cabinet;
  }

  @Override
  public void run() {
    if (count < 1 || count > Worksheet.MOST_QUESTIONS) {
      throw new Misuse(
          "count takes a number from 1 to " + Worksheet.MOST_QUESTIONS + ", not " + count + ".");
    }
    List<Integer> pinned = CalculaCommand.asUsage(() -> Syllabus.of(skills, Map.of())).skills();
    Worksheet sheet =
        Worksheet.of(
            pinned.isEmpty() ? Ladder.SKILLS : pinned.stream().map(Ladder::skill).toList(),
            count,
            seed);
    format.print(cabinet.out(), sheet::text, sheet::csv, sheet::html);
  }
}

package cabinet.cli.saves;

import static java.util.stream.Collectors.joining;

import cabinet.api.Text;
import cabinet.command.TextTable;
import cabinet.engine.recording.Ranking;
import cabinet.kernel.Summary;
import java.util.stream.Stream;

/** How the commands that list runs describe one. */
final class RunColumns {
  static final TextTable.Column<Summary> PID = TextTable.numbers("PID", Summary::pid);
  static final TextTable.Column<Summary> GAME = TextTable.words("GAME", Summary::game);
  static final TextTable.Column<Summary> SCORE =
      TextTable.numbers("SCORE", run -> run.tally().score());
  static final TextTable.Column<Summary> TIME =
      TextTable.numbers("TIME", run -> Text.clock(run.tally().playedMillis()));
  static final TextTable.Column<Summary> PLAYED =
      TextTable.words("PLAYED", run -> run.day().toString());
  static final TextTable.Column<Summary> NOTES = TextTable.words("NOTES", RunColumns::notes);

  private RunColumns() {}

  private static String notes(Summary run) {
    Ranking ranking = run.tally().ranking();
    return Stream.of(
            run.table().label(),
            ranking == Ranking.RANKED ? "" : "unranked (" + ranking.word() + ")",
            run.inPlay() ? "in play" : "")
        .filter(note -> !note.isEmpty())
        .collect(joining(", "));
  }
}

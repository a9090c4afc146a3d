package cabinet.kernel.ranking;

import cabinet.kernel.Summary;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** The best runs of one game under the same rules and options, the best first. */
public record ScoreTable(List<Summary> entries) {
  /** Splits a list that goes table by table. */
  public static List<ScoreTable> group(List<Summary> best) {
    List<ScoreTable> tables = new ArrayList<>();
    for (Summary run : best) {
      if (tables.isEmpty() || !tables.getLast().takes(run)) {
        tables.add(new ScoreTable(new ArrayList<>()));
      }
      tables.getLast().entries.add(run);
    }
    return tables;
  }

  public Summary leader() {
    return entries.getFirst();
  }

  /** Whether a run competes in this table. */
  private boolean takes(Summary run) {
    return run.rules() == leader().rules() && run.table().key().equals(leader().table().key());
  }

  /** The run's place, from 1, if it has one here. */
  public OptionalInt placeOf(Summary run) {
    return IntStream.rangeClosed(1, entries.size())
        .filter(place ->
            entries.get(place - 1).pid() == run.pid()
                && entries.get(place - 1).player() == run.player())
        .findFirst();
  }
}

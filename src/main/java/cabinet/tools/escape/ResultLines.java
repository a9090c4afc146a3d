package cabinet.tools.escape;

import static java.util.stream.Collectors.joining;

import cabinet.api.Cell;
import cabinet.api.Outcome;
import cabinet.api.Status;
import cabinet.games.escape.Board;
import cabinet.games.escape.EscapeState;
import java.util.ArrayList;
import java.util.List;

/** The lines that Escape! prints once it has left the screen, in the assignment's words. */
public final class ResultLines {
  private ResultLines() {}

  public static List<String> positions(Board board) {
    return List.of(
        "Player start: " + board.start(),
        ("Spawn spots: " + board.spawns().stream().map(Cell::toString).collect(joining(" ")))
            .strip());
  }

  /** The last board's positions, the verdict if there is one, and a script's scores. */
  public static List<String> of(EscapeState getaway, Status status) {
    List<String> lines = new ArrayList<>(positions(getaway.board()));
    if (status.isOver()) {
      lines.add(status.remark());
    }
    if (getaway.campaign().scripted()) {
      List<Long> scores = getaway.scores();
      int played = scores.size() + (status.outcome() == Outcome.LOST ? 1 : 0);
      for (int i = 0; i < played; i++) {
        lines.add(
            "Level "
                + (i + 1)
                + " ("
                + getaway.campaign().levels().get(i).board()
                + "): "
                + (i < scores.size() ? scores.get(i) : 0));
      }
      lines.add("Total score: " + getaway.total());
    }
    return lines;
  }
}

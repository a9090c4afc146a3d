package cabinet.tools.escape.editor;

import cabinet.api.Cell;
import cabinet.api.Direction;
import cabinet.api.Distances;
import cabinet.api.Text;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** What is wrong with a draft or, if nothing is, its shortest route. */
record DraftCheck(boolean isPlayable, String verdict, List<Cell> route) {
  static DraftCheck of(BoardDraft draft) {
    List<Cell> starts = draft.find(BoardDraft.START);
    List<Cell> goals = draft.find(BoardDraft.GOAL);
    if (starts.size() != 1 || goals.size() != 1) {
      return new DraftCheck(
          false,
          starts.size() != 1 ? miscount(starts, "start", 'y') : miscount(goals, "goal", 'x'),
          List.of());
    }
    Distances toGoal = new Distances(draft.size(), goals, cell -> !draft.isWall(cell));
    if (toGoal.from(starts.getFirst()) == Distances.UNREACHABLE) {
      return new DraftCheck(false, "The goal cannot be reached", List.of());
    }
    List<Cell> route = new ArrayList<>();
    for (Cell here = starts.getFirst(); toGoal.from(here) > 1; here = route.getLast()) {
      route.add(
          Collections.min(
              Direction.ALL.stream().map(here::step).toList(),
              Comparator.comparingInt(toGoal::from)));
    }
    String remark =
        draft.find(BoardDraft.SPAWN).isEmpty()
            ? "; no enemies yet (z)"
            : draft.isWalledIn() ? "" : "; the edge is open";
    return new DraftCheck(true, Text.count(route.size(), "move") + remark, route);
  }

  private static String miscount(List<Cell> found, String marker, char key) {
    return (found.isEmpty() ? "No " + marker : Text.count(found.size(), marker))
        + ": place one with "
        + key;
  }
}

package cabinet.games.escape;

import cabinet.api.Cell;
import cabinet.api.Distances;
import cabinet.api.Refusal;
import cabinet.api.Size;
import java.util.List;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A board that is known to be winnable.
 *
 * @param rows all of one length, with a space for floor and any other character for a wall. The
 *     start, the goal and the spawn spots are floor.
 * @param spawns in reading order
 */
public record Board(List<String> rows, Cell start, Cell goal, List<Cell> spawns) {
  public static final int LONGEST_SIDE = 500;

  /** A size as people type it, such as {@code 20x60}: rows first. */
  public static Size sizeFrom(String typed, Size smallest) {
    Matcher numbers =
        Pattern.compile("([0-9]{1,9})\\s*[xX×*, ]\\s*([0-9]{1,9})").matcher(typed.strip());
    Size size =
        numbers.matches()
            ? new Size(Integer.parseInt(numbers.group(1)), Integer.parseInt(numbers.group(2)))
            : new Size(0, 0);
    if (!size.holds(smallest) || !new Size(LONGEST_SIDE, LONGEST_SIDE).holds(size)) {
      throw new Refusal(
          "A size is ROWSxCOLUMNS, from "
              + smallest.rows()
              + "x"
              + smallest.columns()
              + " to "
              + LONGEST_SIDE
              + "x"
              + LONGEST_SIDE
              + ".");
    }
    return size;
  }

  public Size size() {
    return new Size(rows.size(), rows.getFirst().length());
  }

  /** Everything beyond the board's edge is a wall. */
  public boolean isWall(Cell cell) {
    String row = cell.row() >= 0 && cell.row() < rows.size() ? rows.get(cell.row()) : "";
    return cell.column() < 0 || cell.column() >= row.length() || row.charAt(cell.column()) != ' ';
  }

  char glyphAt(Cell cell) {
    return rows.get(cell.row()).charAt(cell.column());
  }

  public Distances distancesToGoal() {
    return new Distances(size(), List.of(goal), cell -> !isWall(cell));
  }

  /** The shortest walk from the start to a cell beside the goal, if there is one. */
  public OptionalInt moves() {
    int steps = distancesToGoal().from(start);
    return steps == Distances.UNREACHABLE ? OptionalInt.empty() : OptionalInt.of(steps - 1);
  }

  /** The board as a clean file in the course's format. */
  public String toText() {
    List<StringBuilder> lines = rows.stream().map(StringBuilder::new).toList();
    lines.get(start.row()).setCharAt(start.column(), 'Y');
    lines.get(goal.row()).setCharAt(goal.column(), 'X');
    spawns.forEach(spawn -> lines.get(spawn.row()).setCharAt(spawn.column(), 'Z'));
    return rows.size()
        + " x "
        + size().columns()
        + " "
        + spawns.size()
        + "\n"
        + String.join("\n", lines)
        + "\n";
  }
}

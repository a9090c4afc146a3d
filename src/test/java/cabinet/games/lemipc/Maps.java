package cabinet.games.lemipc;

import cabinet.api.Cell;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Battles drawn as maps. Pieces are numbered in reading order. */
public final class Maps {
  private Maps() {}

  /** The rows are the top left corner of a board of 8 x 8, or of a larger one that they fill. */
  public static Battle battle(String... rows) {
    List<Cell> cells = new ArrayList<>();
    IntStream.Builder teams = IntStream.builder();
    for (int row = 0; row < rows.length; row++) {
      String line = rows[row].replace(" ", "");
      for (int column = 0; column < line.length(); column++) {
        if (line.charAt(column) != '.') {
          cells.add(new Cell(row, column));
          teams.add(line.charAt(column) - '0');
        }
      }
    }
    return Battle.of(Math.max(8, rows.length), teams.build().toArray(), cells);
  }

  /** The standing piece on a cell such as {@code c4}. */
  public static int piece(Battle battle, String cell) {
    return IntStream.range(0, battle.pieces())
        .filter(piece -> battle.stands(piece) && Battle.name(battle.cell(piece)).equals(cell))
        .findFirst()
        .orElseThrow();
  }
}

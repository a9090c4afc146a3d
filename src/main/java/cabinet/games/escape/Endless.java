package cabinet.games.escape;

import cabinet.api.Dice;
import cabinet.api.Size;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * Makes the levels of endless play. Ships and hunters are for each spawn spot, or {@link #RISING}.
 */
record Endless(int ships, int hunters) {
  static final int RISING = -1;

  /** The key of each generated board, which is stored. */
  private static final String NAME = "endless";

  /** A campaign of just the level with the given index. */
  Campaign level(int index, Dice dice) {
    Size size = new Size(14 + 2 * index, 46 + 8 * index).atMost(BoardGenerator.USUAL);
    Board board =
        BoardGenerator.generate(size, Math.min(BoardGenerator.HARDEST, 1 + index / 2), dice);
    int room = Campaign.MOST_ENEMIES / board.spawns().size();
    int huntersEach = Math.min(room, hunters == RISING ? (index + 4) / 5 : hunters);
    int shipsEach = Math.min(room - huntersEach, ships == RISING ? 3 + index / 3 : ships);
    SortedMap<String, Board> boards = new TreeMap<>();
    boards.put(NAME, board);
    return new Campaign(
        List.of(new Campaign.Level(NAME, shipsEach, huntersEach, 250 * (index + 1))), boards, true);
  }
}

package cabinet.games.escape;

import static java.util.Objects.requireNonNull;

import cabinet.api.Refusal;
import cabinet.api.StoredOnce;
import cabinet.api.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.UnaryOperator;

/**
 * The levels of one game, with a copy of each board, so that a save needs no file.
 *
 * @param boards by name; several levels may share one
 * @param scripted false for a single board, which has one try and no points of its own
 */
@StoredOnce
public record Campaign(List<Level> levels, SortedMap<String, Board> boards, boolean scripted) {
  public static final int MOST_ENEMIES = 10_000;

  /**
   * The names under which a {@link Setup} holds a single board, a script, and a script's boards.
   */
  public static final String BOARD_FILE = "board";

  public static final String SCRIPT_FILE = "script";
  public static final String BOARDS_FOLDER = "boards/";

  /** Ships and hunters are for each spawn spot. */
  public record Level(String board, int ships, int hunters, int points) {
    /** The level that a board makes when it is played alone. */
    static final Level SINGLE = new Level(BOARD_FILE, 5, 1, 0);
  }

  /** The campaign in a set-up's files, which are clean. */
  public static Campaign of(Map<String, String> files) {
    String script = files.get(SCRIPT_FILE);
    if (script == null) {
      SortedMap<String, Board> boards = new TreeMap<>();
      boards.put(BOARD_FILE, board(BOARD_FILE, requireNonNull(files.get(BOARD_FILE))));
      return new Campaign(List.of(Level.SINGLE), boards, false);
    }
    return scripted(script, name -> requireNonNull(files.get(BOARDS_FOLDER + name)));
  }

  static Campaign builtIn() {
    return BuiltIn.CAMPAIGN;
  }

  public Board boardOf(Level level) {
    return requireNonNull(boards.get(level.board()));
  }

  int tries() {
    return scripted ? 3 : 1;
  }

  /** This campaign with the given counts, where given, on every level; refused if too crowded. */
  public Campaign withEnemies(OptionalInt ships, OptionalInt hunters) {
    List<Level> changed = new ArrayList<>();
    for (Level level : levels) {
      Level next =
          new Level(
              level.board(),
              ships.orElse(level.ships()),
              hunters.orElse(level.hunters()),
              level.points());
      long enemies = (long) boardOf(level).spawns().size() * (next.ships() + next.hunters());
      if (enemies > MOST_ENEMIES) {
        String where =
            scripted ? "Level " + (changed.size() + 1) + " (" + level.board() + ")" : "This board";
        throw new Refusal(
            where
                + " would have "
                + Text.number(enemies)
                + " enemies; the limit is "
                + Text.number(MOST_ENEMIES)
                + ".");
      }
      changed.add(next);
    }
    return new Campaign(List.copyOf(changed), boards, scripted);
  }

  private static Campaign scripted(String script, UnaryOperator<String> boardText) {
    List<Level> levels = new ArrayList<>();
    SortedMap<String, Board> boards = new TreeMap<>();
    for (ScriptReader.Entry entry : ScriptReader.read(NumberedLines.of(SCRIPT_FILE, script))) {
      levels.add(new Level(entry.board(), entry.ships(), entry.hunters(), entry.points()));
      boards.computeIfAbsent(entry.board(), name -> board(name, boardText.apply(name)));
    }
    return new Campaign(List.copyOf(levels), boards, true);
  }

  private static Board board(String name, String text) {
    return BoardReader.read(NumberedLines.of(name, text), _ -> {});
  }

  /** Read on first use, and then shared by every game. */
  private static final class BuiltIn {
    static final Campaign CAMPAIGN =
        scripted(
            Text.resource(Campaign.class, "campaign.txt"),
            name -> Text.resource(Campaign.class, name));
  }
}

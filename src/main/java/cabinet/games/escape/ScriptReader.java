package cabinet.games.escape;

import cabinet.api.Text;
import cabinet.games.escape.NumberedLines.Line;
import java.util.LinkedList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a script: a level to a line, as {@code BOARD SHIPS HUNTERS points = VALUE}. */
public final class ScriptReader {
  public static final int MOST_LEVELS = 1000;

  private static final String GAP = "[\\s,;]+";
  private static final String POINTS = "(?:\\s*(?:points?|pts)\\s*[=:]?\\s*|\\s*=\\s*)";
  private static final String VALUE =
      "(?<points>[+-]?(?:[0-9]{1,3}(?:[, '_\\u202f][0-9]{3})+|[0-9]+))";
  private static final String START =
      "(?<board>.+?)" + GAP + "(?<ships>[0-9]+)" + GAP + "(?<hunters>[0-9]+)";
  private static final String END = "\"?[\\s,;]*(?:(?:#|//).*)?";

  /** The word "points" may be left out, but where it stands it settles which number is which. */
  private static final List<Pattern> LEVEL =
      List.of(
          Pattern.compile(
              START + "[\\s,;]*\"?" + POINTS + "[\\s,;=\"]*" + VALUE + END,
              Pattern.CASE_INSENSITIVE),
          Pattern.compile(START + GAP + "\"?" + VALUE + END));

  /** A line like this is a level with a mistake in it, and must not pass for a title. */
  private static final Pattern MEANT_AS_LEVEL =
      Pattern.compile(
          ".*(points?\\s*[=:]|\\.txt\\b.*[0-9]|\\s[0-9]+\\s+[0-9]+\\s).*",
          Pattern.CASE_INSENSITIVE);

  /** One line of a script. Ships and hunters are for each spawn spot. */
  public record Entry(Line line, String board, int ships, int hunters, int points) {
    /** The line as it would be in a clean file, naming the given board. */
    public String toText(String boardName) {
      return '"' + boardName + "\" " + ships + " " + hunters + " points = " + points + "\n";
    }
  }

  private ScriptReader() {}

  /** Whether a file is a script rather than a board. */
  public static boolean isScript(NumberedLines file) {
    return BoardHeader.find(file).isEmpty()
        && file.lines().stream()
            .anyMatch(line -> levelOn(line).isPresent() || line.match(MEANT_AS_LEVEL).isPresent());
  }

  /** The whole script. Titles above the first level, comments and empty lines are passed over. */
  @SuppressWarnings(
      "JdkObsolete") // The assignment that this game comes from demands a linked list.
  public static List<Entry> read(NumberedLines file) {
    List<Entry> levels = new LinkedList<>();
    for (Line line : file.lines()) {
      String bare = line.text().strip();
      if (bare.chars().allMatch(c -> ",; \t".indexOf(c) >= 0)
          || bare.startsWith("#")
          || bare.startsWith("//")) {
        continue;
      }
      Optional<Matcher> level = levelOn(line);
      if (level.isPresent()) {
        levels.add(entry(file, line, level.get()));
      } else if (!levels.isEmpty() || line.match(MEANT_AS_LEVEL).isPresent()) {
        throw file.error(
            line,
            line.columnOf(0),
            "this is not a level. Write the board, ships, hunters and points, as in 'cave.txt 5 1 points = 1000', all as whole numbers.");
      }
      if (levels.size() > MOST_LEVELS) {
        throw file.error(
            line, 1, "a script may have up to " + Text.number(MOST_LEVELS) + " levels.");
      }
    }
    if (levels.isEmpty()) {
      throw file.error("the script has no levels.");
    }
    return levels;
  }

  private static Optional<Matcher> levelOn(Line line) {
    return LEVEL.stream().flatMap(form -> line.match(form).stream()).findFirst();
  }

  private static Entry entry(NumberedLines file, Line line, Matcher level) {
    String board = level.group("board").replaceAll("^[\"'“]|[\"'”]$", "");
    return new Entry(
        line,
        board,
        number(file, line, level, "ships", Campaign.MOST_ENEMIES),
        number(file, line, level, "hunters", Campaign.MOST_ENEMIES),
        number(file, line, level, "points", 1_000_000_000));
  }

  private static int number(NumberedLines file, Line line, Matcher level, String field, int most) {
    double value = Double.parseDouble(level.group(field).replaceAll("[^0-9-]", ""));
    if (Math.abs(value) > most) {
      throw file.error(
          line,
          line.columnOf(level.start(field)),
          "a level may have up to " + Text.number(most) + " " + field + ".");
    }
    return (int) value;
  }
}

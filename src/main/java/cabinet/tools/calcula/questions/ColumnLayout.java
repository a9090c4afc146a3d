package cabinet.tools.calcula.questions;

import static java.util.stream.Collectors.joining;

import cabinet.api.Refusal;
import cabinet.api.Text;
import cabinet.games.calcula.maths.Notation;
import cabinet.tools.calcula.Spreadsheet;
import java.util.List;
import java.util.stream.Stream;

/**
 * Where a question file keeps what.
 *
 * @param columns the role of each column. Without a header, they come in the usual order
 * @param start how many rows come before the first question
 */
record ColumnLayout(char separator, List<Role> columns, int start, boolean headed) {
  /** How far down a header or a first question is looked for. */
  private static final int TOP_ROWS = 30;

  /** What a column holds, and the headings that say so. */
  enum Role {
    QUESTION("questions?( text| no| nr| number| id)?|q|problems?|sums?|prompts?"),
    ANSWER("(correct |right )?answers?|a|results?"),
    SKILL("skills?|topics?"),
    HINT("hints?|clues?"),
    WORKING("workings?( out)?|explanations?|methods?"),
    OTHER(".*");

    private final String headings;

    Role(String headings) {
      this.headings = headings;
    }

    static Role of(String heading) {
      String word =
          Text.lower(heading).replaceAll("\\(.*\\)", "").replaceAll("[^a-z]+", " ").strip();
      return Stream.of(values())
          .filter(role -> word.matches(role.headings))
          .findFirst()
          .orElseThrow();
    }
  }

  /** The layout under which the top of the text makes most sense. A header settles it. */
  static ColumnLayout of(String text) {
    ColumnLayout best = withoutNumbers(text);
    long mostAnswers = 0;
    for (char separator : new char[] {'\t', ';', ','}) {
      List<Spreadsheet.Row> top = top(text, separator);
      for (int i = 0; i < top.size(); i++) {
        HeaderRow header = new HeaderRow(top.get(i));
        if (header.isOne()) {
          return new ColumnLayout(
              separator, header.roles(top.subList(i + 1, top.size())), i + 1, true);
        }
      }
      // A decimal comma counts, or a row such as 5 ÷ 2;2,5 would be split there and answered by 5.
      long answers = top.stream().filter(row -> isNumeric(row.cell(1))).count();
      if (answers > mostAnswers) {
        mostAnswers = answers;
        best =
            new ColumnLayout(
                separator,
                usualOrder(),
                (int) top.stream().takeWhile(ColumnLayout::isTitle).count(),
                false);
      }
    }
    return best;
  }

  /** If no answer is a number the file will be refused, and this lets the refusal quote one. */
  private static ColumnLayout withoutNumbers(String text) {
    char separator =
        Stream.of('\t', ';')
            .filter(it -> top(text, it).stream().allMatch(row -> row.cells().size() > 1))
            .findFirst()
            .orElse(',');
    return new ColumnLayout(separator, usualOrder(), 0, false);
  }

  private static boolean isNumeric(String cell) {
    return Notation.read(cell).isPresent() || cell.matches("[^ ,]*[0-9],[0-9]+[^,]*");
  }

  String cell(Spreadsheet.Row row, Role role) {
    return row.cell(columns.indexOf(role));
  }

  /** A lone cell that asks something is a question whose answer was forgotten, not a title. */
  private static boolean isTitle(Spreadsheet.Row row) {
    return row.cells().size() == 1
        && !row.cell(0).matches("(?!sep=$)(.*[=?].*|[^\\p{L}]*|.*[0-9] ?[-+x×*/÷] ?[0-9]+)");
  }

  private static List<Role> usualOrder() {
    return List.of(Role.QUESTION, Role.ANSWER, Role.SKILL, Role.HINT, Role.WORKING);
  }

  /** With the wrong separator, quotation marks may not pair up. Then the first lines must do. */
  private static List<Spreadsheet.Row> top(String text, char separator) {
    try {
      return Spreadsheet.read(text, separator, TOP_ROWS);
    } catch (Refusal unpaired) {
      return Spreadsheet.read(
          text.lines().limit(TOP_ROWS).collect(joining("\n")).replace("\"", ""),
          separator,
          TOP_ROWS);
    }
  }
}

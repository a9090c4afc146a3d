package cabinet.tools.calcula.questions;

import cabinet.api.Refusal;
import cabinet.api.Text;
import cabinet.games.calcula.maths.Notation;
import cabinet.tools.calcula.Spreadsheet;
import cabinet.tools.calcula.questions.ColumnLayout.Role;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** A row of a question file that may name its columns. */
record HeaderRow(Spreadsheet.Row row) {
  /** One of several: "B", "Option 2", "Answer C". */
  private static final Pattern LABELLED_CHOICE =
      Pattern.compile(
          "((answer|ans|option|opt|choice|alternative|alt|response) ?)?([a-h]|[1-9])|a[1-9]"
              + "|option|choice");

  /** What only a multiple-choice quiz has, even if it has just the one. */
  private static final Pattern WRONG_CHOICE =
      Pattern.compile(
          "((incorrect|wrong|false|other) (answer|option|choice)s?|distract[oe]rs?) ?[a-h1-9]?"
              + "|(incorrect|wrong) ?[1-9]|(answer )?(options|choices)");

  private static final Pattern NUMBERING = Pattern.compile("(?i).*#.*|.*\\b(no|nr|number|id)\\b.*");

  /** Where several headings could name the same thing, these say so best, the best first. */
  private static final List<String> PLAINEST =
      List.of("(correct|right) answer.*", "(answers?|questions?( text)?)[:?]?", ".*");

  /** Whether this is a header. Numbers make it a question, unless they count its choices. */
  boolean isOne() {
    List<Integer> choices = choices();
    List<Integer> numbers = columns(column -> Notation.read(row.cell(column)).isPresent());
    boolean counting =
        IntStream.range(0, numbers.size())
            .allMatch(i ->
                choices.contains(numbers.get(i)) && words(numbers.get(i)).equals("" + (i + 1)));
    return counting
        && !named(Role.QUESTION).isEmpty()
        && (!named(Role.ANSWER).isEmpty() || (numbers.isEmpty() && !choices.isEmpty()));
  }

  /**
   * What each column holds.
   *
   * @param below the first rows under the header
   * @throws Refusal if taking any one column for the question or its answer would be a guess
   */
  List<Role> roles(List<Spreadsheet.Row> below) {
    if (!choices().isEmpty()) {
      throw refusal(
          "this is a multiple-choice quiz, with its choices under "
              + quoted(choices())
              + ". Calcula asks for a typed number: delete the choices, and put the right answer"
              + " itself, not its letter or place, in a column called answer.");
    }
    List<Integer> questions = named(Role.QUESTION);
    List<Integer> worded = questions.stream().filter(it -> !isNumbering(it, below)).toList();
    int question = plainest(worded.isEmpty() ? questions : worded, "question");
    int answer = plainest(named(Role.ANSWER), "answer");
    if (worded.isEmpty() && NUMBERING.matcher(row.cell(question)).matches()) {
      throw refusal(
          quoted(List.of(question))
              + " only numbers the rows. Call the column that holds the questions question.");
    }
    List<Role> roles = new ArrayList<>(row.cells().stream().map(Role::of).toList());
    roles.replaceAll(role -> role == Role.QUESTION || role == Role.ANSWER ? Role.OTHER : role);
    roles.set(question, Role.QUESTION);
    roles.set(answer, Role.ANSWER);
    List<Integer> between =
        columns(it -> it > question && it < answer && Role.of(row.cell(it)) == Role.OTHER);
    if (between.size() > 1
        && !below.isEmpty()
        && below.stream().allMatch(it -> picksOneOf(between, it, answer))) {
      throw refusal(
          "the answers could be the places of choices under "
              + quoted(between)
              + ". Delete those columns, and give the right answer itself.");
    }
    return roles;
  }

  private static boolean picksOneOf(List<Integer> columns, Spreadsheet.Row row, int answer) {
    long place = Notation.read(row.cell(answer)).orElse(0);
    return place >= 1
        && place <= columns.size()
        && !row.cell(columns.get((int) place - 1)).isEmpty();
  }

  /** Choices follow their question. Before it, a and b are more likely what it is made from. */
  private List<Integer> choices() {
    int question = named(Role.QUESTION).stream().findFirst().orElse(row.cells().size());
    List<Integer> wrong = columns(it -> WRONG_CHOICE.matcher(words(it)).matches());
    List<Integer> labelled =
        columns(it -> it > question && LABELLED_CHOICE.matcher(words(it)).matches());
    return labelled.size() > 1 ? labelled : wrong;
  }

  private static boolean isNumbering(int column, List<Spreadsheet.Row> below) {
    return below.stream().allMatch(it -> it.cell(column).matches("(?i)(q ?)?[0-9]*[a-z]?[.)]?"));
  }

  private int plainest(List<Integer> columns, String what) {
    for (String heading : PLAINEST) {
      List<Integer> found =
          columns.stream().filter(it -> Text.lower(row.cell(it)).matches(heading)).toList();
      if (found.size() == 1) {
        return found.getFirst();
      }
      if (!found.isEmpty()) {
        break;
      }
    }
    throw refusal(quoted(columns) + " could each be the " + what + ". Keep one of them.");
  }

  private List<Integer> named(Role role) {
    return columns(column -> Role.of(row.cell(column)) == role);
  }

  private List<Integer> columns(IntPredicate wanted) {
    return IntStream.range(0, row.cells().size()).filter(wanted).boxed().toList();
  }

  /** A heading without its punctuation, and without a remark such as "(optional)". */
  private String words(int column) {
    return Text.lower(row.cell(column))
        .replaceAll("(?<=.)\\([^)]{2,}\\)|\\(s\\)| - .*", "")
        .replaceAll("[^\\p{L}0-9]+", " ")
        .strip();
  }

  private String quoted(List<Integer> columns) {
    return String.join(
        ", ", columns.stream().limit(8).map(it -> "'" + row.cell(it) + "'").toList());
  }

  private Refusal refusal(String reason) {
    return new Refusal("line " + row.line() + ": " + reason);
  }
}

package cabinet.tools.calcula.questions;

import static java.nio.charset.StandardCharsets.UTF_8;

import cabinet.api.Refusal;
import cabinet.api.Text;
import cabinet.games.calcula.maths.Ladder;
import cabinet.games.calcula.maths.Notation;
import cabinet.games.calcula.maths.Problem;
import cabinet.games.calcula.maths.Skill;
import cabinet.games.calcula.tutor.Deck;
import cabinet.kernel.files.SafeFile;
import cabinet.tools.calcula.Spreadsheet;
import cabinet.tools.calcula.questions.ColumnLayout.Role;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads a teacher's questions from a spreadsheet. Whatever is in doubt is refused by its line. */
public final class QuestionFile {
  static final int MOST_ROWS = 50_000;
  static final int MOST_BYTES = 16 << 20;

  /** What the blackboard has room for. */
  private static final int LONGEST_CELL = 300;

  /** Room for the separators of a spreadsheet's every column, yet few enough to hold in memory. */
  private static final int LONGEST_LINE = 100_000;

  private static final int FAULTS_SHOWN = 5;
  private static final String UNFILED = "Own questions";
  private static final Pattern NOT_UTF_8 = Pattern.compile("[\\x{fffd}\\x00]");
  private static final Pattern COMMA_IN_DOUBT = Pattern.compile("[0-9],[0-9]{3}");

  /** A comma that cannot be decimal, since another mark follows it. */
  private static final Pattern GROUPED = Pattern.compile("[0-9],[0-9]{3}[.,][0-9]");

  private final ColumnLayout layout;
  private final List<Spreadsheet.Row> rows;

  /** Whether 1,375 is a whole number here. Where commas part no cells, they are often decimal. */
  private final boolean commasGroup;

  private QuestionFile(ColumnLayout layout, List<Spreadsheet.Row> rows) {
    this.layout = layout;
    this.rows = rows;
    commasGroup =
        layout.separator() == ','
            || rows.stream().anyMatch(row -> GROUPED.matcher(layout.cell(row, Role.ANSWER)).find());
  }

  /** The files for a run: the deck, in its tidy form. */
  public static Map<String, String> read(Path file, Consumer<String> notes) {
    byte[] content = SafeFile.read(file, in -> in.readNBytes(MOST_BYTES + 1));
    try {
      if (content.length > MOST_BYTES) {
        throw new Refusal("too large. The limit is 16 MiB.");
      }
      return Map.of(
          Deck.FILE,
          parse(new String(content, UTF_8), note -> notes.accept(file + ": " + note)).toText());
    } catch (Refusal refusal) {
      throw new Refusal(file + ": " + refusal.getMessage(), refusal);
    }
  }

  static Deck parse(String saved, Consumer<String> notes) {
    String text = saved.startsWith("\ufeff") ? saved.substring(1) : saved;
    Matcher garbled = NOT_UTF_8.matcher(text);
    if (garbled.find()) {
      throw new Refusal(
          "line "
              + text.substring(0, garbled.end()).lines().count()
              + ": this is not UTF-8 text. In your spreadsheet, save it as \"CSV UTF-8\".");
    }
    if (text.lines().anyMatch(QuestionFile::isTooLong)) {
      throw new Refusal(
          "line "
              + (text.lines().takeWhile(line -> !isTooLong(line)).count() + 1)
              + ": it is longer than "
              + Text.number(LONGEST_LINE)
              + " characters.");
    }
    OtherFormat.refuse(text);
    ColumnLayout layout = ColumnLayout.of(text);
    List<Spreadsheet.Row> rows =
        Spreadsheet.read(text, layout.separator(), layout.start() + MOST_ROWS + 1);
    if (rows.size() > layout.start() + MOST_ROWS) {
      throw new Refusal("too many questions. The limit is " + Text.number(MOST_ROWS) + " rows.");
    }
    List<Spreadsheet.Row> questions =
        rows.stream().skip(layout.start()).filter(row -> !isOnlyNumbered(row, layout)).toList();
    if (questions.isEmpty()) {
      throw new Refusal("it has no questions. Each row needs a question, and then its answer.");
    }
    for (Spreadsheet.Row row : rows.subList(0, layout.start() - (layout.headed() ? 1 : 0))) {
      if (!layout.headed() || Notation.read(layout.cell(row, Role.ANSWER)).isPresent()) {
        notes.accept("line " + row.line() + " is taken for a title.");
      }
    }
    return new QuestionFile(layout, questions).deck();
  }

  /** A template numbers more rows than get filled in. */
  private static boolean isOnlyNumbered(Spreadsheet.Row row, ColumnLayout layout) {
    return layout.columns().getFirst() == Role.OTHER
        && row.cells().size() == 1
        && Notation.read(row.cell(0)).isPresent();
  }

  private static boolean isTooLong(String line) {
    return line.length() > LONGEST_LINE;
  }

  private Deck deck() {
    if (!layout.headed() && rows.stream().allMatch(QuestionFile::looksLikeChoices)) {
      throw new Refusal(
          "line "
              + rows.getFirst().line()
              + ": several cells could be the answer, as in a multiple-choice quiz. Name the"
              + " columns in a header: question, answer, skill, hint, working.");
    }
    List<String> faults =
        rows.stream()
            .flatMap(row -> fault(row).map(fault -> "line " + row.line() + ": " + fault).stream())
            .toList();
    if (!faults.isEmpty()) {
      int more = faults.size() - FAULTS_SHOWN;
      throw new Refusal(
          String.join(" Also ", faults.subList(0, Math.min(FAULTS_SHOWN, faults.size())))
              + (more > 0 ? " And " + Text.count(more, "more bad row") + "." : ""));
    }
    return new Deck(rows.stream().map(this::card).toList());
  }

  /**
   * Whether the cells for an answer, a skill and a hint are rather choices, or two and a letter.
   */
  private static boolean looksLikeChoices(Spreadsheet.Row row) {
    return Notation.read(row.cell(1)).isPresent()
        && Notation.read(row.cell(2)).isPresent()
        && (Notation.read(row.cell(3)).isPresent() || row.cell(3).matches("[A-Ha-h]"));
  }

  private Optional<String> fault(Spreadsheet.Row row) {
    String question = layout.cell(row, Role.QUESTION);
    String answer = layout.cell(row, Role.ANSWER);
    if (question.isEmpty() || answer.isEmpty()) {
      return Optional.of(
          question.isEmpty() ? "the question is missing." : "the answer is missing.");
    }
    if (Stream.of(Role.values())
        .anyMatch(role -> role != Role.OTHER && layout.cell(row, role).length() > LONGEST_CELL)) {
      return Optional.of("a cell is longer than " + LONGEST_CELL + " characters.");
    }
    if (row.cells().size() > layout.columns().size() || isSplitNumber(row)) {
      return Optional.of(
          "there are more cells than expected. Put quotation marks round a cell that holds a '"
              + (layout.separator() == '\t' ? "tab" : layout.separator())
              + "'.");
    }
    if (Notation.read(answer).isEmpty()) {
      return Optional.of(
          "the answer '"
              + answer
              + "' is not plainly a whole number, such as 12, -3 or 1500."
              + (mayBeAHeader(row)
                  ? " If this row is a header, call its columns question and answer."
                  : ""));
    }
    if (!commasGroup && COMMA_IN_DOUBT.matcher(answer).find()) {
      return Optional.of(
          "the answer '"
              + answer
              + "' may be "
              + answer.replace(',', '.')
              + " or "
              + answer.replace(",", "")
              + ". Write a whole number without a comma.");
    }
    if (question.matches("(?i)(grand )?total:?")) {
      return Optional.of("this is a total, not a question. Delete the row.");
    }
    if (!layout.headed() && Notation.read(question).isPresent()) {
      return Optional.of(
          "the question '"
              + question
              + "' is only a number. Name the columns in a header: question, answer.");
    }
    return Optional.empty();
  }

  private boolean mayBeAHeader(Spreadsheet.Row row) {
    return !layout.headed() && row.equals(rows.getFirst()) && row.cell(1).matches("\\D*");
  }

  /** Whether an answer such as 1,000 was typed without quotation marks, and so fell in two. */
  private boolean isSplitNumber(Spreadsheet.Row row) {
    int after = layout.columns().indexOf(Role.ANSWER) + 1;
    return layout.separator() == ','
        && after < layout.columns().size()
        && layout.columns().get(after) != Role.OTHER
        && layout.columns().get(after) != Role.QUESTION
        && row.cell(after).matches("[0-9]{3}")
        && row.cell(after - 1).matches("[-+]?[0-9]{1,3}");
  }

  private Deck.Card card(Spreadsheet.Row row) {
    String skill = layout.cell(row, Role.SKILL);
    return new Deck.Card(
        skill.isEmpty() ? UNFILED : Ladder.find(skill).map(Skill::id).orElse(skill),
        new Problem(
            layout.cell(row, Role.QUESTION),
            Notation.read(layout.cell(row, Role.ANSWER)).orElseThrow(),
            layout.cell(row, Role.HINT),
            layout.cell(row, Role.WORKING)));
  }
}

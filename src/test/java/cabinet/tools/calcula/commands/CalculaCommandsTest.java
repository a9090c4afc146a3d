package cabinet.tools.calcula.commands;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.cli.Shell;
import cabinet.games.calcula.maths.Examiner;
import cabinet.testing.Programs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CalculaCommandsTest {
  private static final String TO_A_FIGHT = "s 3\nd 2\ne\nf\n";

  @TempDir Path home;
  private Shell shell;

  @BeforeEach
  void openShell() {
    shell = new Shell(home);
  }

  private Programs.Result calcula(String input, String... arguments) {
    return shell.runWithInput(
        input, Stream.concat(Stream.of("calcula"), Stream.of(arguments)).toArray(String[]::new));
  }

  private String play(String pupil, String input, String... options) {
    Programs.Result result =
        calcula(
            input,
            Stream.concat(Stream.of("--pupil=" + pupil, "--age=9", "--seed=1"), Stream.of(options))
                .toArray(String[]::new));
    assertThat(result.status()).as(result.err()).isZero();
    return result.out();
  }

  private String questions(String text) throws IOException {
    return "--questions=" + Files.writeString(home.resolve("own.csv"), text);
  }

  private List<CSVRecord> csv(String... arguments) throws IOException {
    return CSVParser.parse(
            calcula("", arguments).out(), CSVFormat.DEFAULT.builder().setHeader().get())
        .getRecords();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"skills", "pupils", "pupils rename", "pupils delete", "report", "worksheet"})
  void everyCommandHasHelpWithAnExample(String command) {
    assertThat(calcula("", (command + " --help").split(" ", -1)).out())
        .contains("  cabinet calcula " + command);
  }

  @ParameterizedTest
  @CsvSource({
    "--skills 31,2,from 1 to 30",
    "--age 2,2,from 4 to 99",
    "--questions none.csv,1,none.csv: file not found",
    "worksheet --count 0,2,count takes",
    "worksheet --csv --html,2,not both",
    "report --pupil Zed,1,no pupil called 'Zed'",
    "pupils delete Zed,1,no pupil called 'Zed'"
  })
  void mistakesGetAMessageAndTheirStatus(String line, int status, String message) {
    Programs.Result result = calcula("", line.split(" ", -1));
    assertThat(result.status()).isEqualTo(status);
    assertThat(result.err()).contains(message);
    assertThat(result.out()).isEmpty();
  }

  @Test
  void leavingBeforeGivingANameIsNoErrorAndLeavesNoSave() {
    assertThat(calcula("\nhelp\nAda\nold\n"))
        .matches(result -> result.status() == 0 && result.err().isEmpty());
    assertThat(shell.json("ps")).isEmpty();
  }

  @Test
  void eachPupilGoesOnWithTheirOwnGameAndAnotherSeedKeepsTheOld() {
    play("Ada", TO_A_FIGHT);
    assertThat(play("Ben", "")).doesNotContain("Question");
    assertThat(calcula("Ada\n").out()).contains("Welcome back", "Question");
    assertThat(calcula("", "--pupil=Ada", "--seed=2").out()).doesNotContain("Question");
    assertThat(play("Ada", "")).contains("Question");
    assertThat(shell.json("ps")).hasSize(3);
  }

  @Test
  void aClassWithOneSeedSharesItsWorldAndItsQuestions() {
    assertThat(play("Ada", TO_A_FIGHT + "1\n").replace("Ada", "Ben"))
        .isEqualTo(play("Ben", TO_A_FIGHT + "1\n"));
  }

  @Test
  void skillsAndQuestionsApplyFromTheNextQuestionAndStay() throws IOException {
    play("Ada", TO_A_FIGHT, "--skills=1");
    assertThat(play("Ada", "0\n", "--skills=30"))
        .containsPattern("(?s)Question: [^\n]*(\\+|more).*Question: .*larger value");
    play("Ada", "", questions("Legs on a cat?,4\n"));
    assertThat(play("Ada", "0\n?\n")).contains("Question: Legs on a cat?", "has no hint");
    assertThat(play("Ada", "4\n", "--skills=all")).containsOnlyOnce("Legs");
  }

  @Test
  void theReportCountsFirstAttemptsBySkill() throws IOException {
    play(
        "Ada",
        TO_A_FIGHT + "five\n?\n-4\n0\n0\n",
        questions("One less five?,-4,Week 2,Count down\n"));
    assertThat(csv("report", "--csv").getFirst().toMap())
        .containsAllEntriesOf(
            Map.of(
                "pupil",
                "Ada",
                "topic",
                "Week 2",
                "attempts",
                "3",
                "first_try_percent",
                "33",
                "hints",
                "1",
                "most_missed_1",
                "One less five?",
                "answer_1",
                "-4",
                "misses_1",
                "2"));
    assertThat(calcula("", "report").out())
        .containsPattern("Ada +Week 2 +3 +33% +1 +own questions +20.*One less five");
  }

  @Test
  void namesAndQuestionsStayText() throws IOException {
    String shown =
        play("=SUM(A1)<b>{0}", TO_A_FIGHT + "0\n", questions("@<script>\033[2J{9}?,1,+cmd\n"));
    assertThat(shown + calcula("", "report").out())
        .contains("<script>?[2J{9}")
        .doesNotContain("\033");
    assertThat(csv("report", "--csv").getFirst())
        .contains("'=SUM(A1)<b>{0}", "'+cmd", "'@<script>?[2J{9}?");
    assertThat(calcula("", "report", "--html").out())
        .contains("=SUM(A1)&lt;b&gt;{0}", "&lt;script&gt;", "<svg", "Mastery")
        .doesNotContain("<script", "http:", "https:");
  }

  @Test
  void aRenamedPupilKeepsTheirRecordAndGameAndADeletedOneNeither() {
    play("Adda", TO_A_FIGHT + "0\n");
    play("Ben", "");
    assertThat(calcula("", "pupils", "rename", "adda", "BEN").err()).contains("already a pupil");
    calcula("", "pupils", "rename", "adda", "Ada");
    assertThat(play("Ada", "0\n")).contains("Welcome back, Ada!");
    assertThat(shell.run("ps").out()).contains("pupil=Ada").doesNotContain("Adda");
    assertThat(calcula("no\n", "pupils", "delete", "Ada").status()).isOne();
    assertThat(calcula("", "pupils").out()).containsPattern("Ada +9 +2 +0%").doesNotContain("Adda");
    assertThat(calcula("yes\n", "pupils", "delete", "Ada").status()).isZero();
    assertThat(shell.json("calcula", "pupils").findValuesAsString("name")).containsExactly("Ben");
    assertThat(shell.json("ps")).hasSize(1);
  }

  @Test
  void aHeadlessRunStoresNoAnswer() {
    assertThat(
            shell
                .json("sim", "calcula", "--autopilot", "--set", "pupil=Ada")
                .get("status")
                .asString())
        .isEqualTo("won");
    assertThat(shell.json("calcula", "pupils")).isEmpty();
  }

  @Test
  void aWorksheetSharesItsCountAmongItsSkillsAndCanBePlayed() throws IOException {
    String[] sheet = {"worksheet", "--skills=7,22", "--count=40", "--seed=5", "--csv"};
    List<CSVRecord> rows = csv(sheet);
    assertThat(rows).extracting(row -> row.get("question")).hasSize(40).doesNotHaveDuplicates();
    assertThat(rows).filteredOn(row -> row.get("skill").equals("7")).hasSize(20);
    rows.forEach(row ->
        assertThat(row.get("answer"))
            .isEqualTo(Long.toString(Examiner.solve(row.get("question").replace('x', '×')))));
    assertThat(play("Ada", TO_A_FIGHT, questions(calcula("", sheet).out())))
        .containsAnyOf(rows.stream().map(row -> row.get("question")).toArray(String[]::new));
  }

  @Test
  void aPrintedWorksheetKeepsItsKeyOnAnotherPage() {
    String[] pages = calcula("", "worksheet", "--skills=1", "--count=3").out().split("\f", -1);
    assertThat(pages[0]).contains("  3.  ").doesNotContain("count on");
    assertThat(pages[1]).contains("Answer key", "count on");
    assertThat(calcula("", "worksheet", "--html").out().split("<li>", -1)).hasSize(21);
  }
}

package cabinet.tools.calcula.questions;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cabinet.api.Refusal;
import cabinet.games.calcula.tutor.Deck;
import cabinet.testing.Needs;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class QuestionFileTest {
  private static final String TIDY =
      "6 × 7 = ?\t42\t11\tSix sevens\t\nOne, less five?\t-4\tOwn questions\t\t\n";

  @TempDir Path folder;

  private String read(byte[] content) throws IOException {
    return QuestionFile.read(Files.write(folder.resolve("q.csv"), content), _ -> {}).get(Deck.FILE);
  }

  private String read(String text) throws IOException {
    return read(text.getBytes(UTF_8));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "question,answer,skill,hint\n6 × 7 = ?,42,11,Six sevens\n\"One, less five?\",-4\n",
        "6 × 7 = ?,42,11,Six sevens\n\"One, less five?\",-4",
        "\ufeffQuestion;Answer;Skill;Hint\r\n6 × 7 = ?;42,00;11;Six sevens\r\nOne, less five?;−4;;\r\n",
        "6 × 7 = ?;42;all tables to 12;Six sevens\rOne, less five?;-4\r",
        "HINT\tAnswer \tNotes\tTopic\tQuestion\nSix sevens\t42.0\tx\t11\t6 × 7 = ?\n\t-4\t\t\tOne, less five?\n",
        "Year 4, week 2,,\n,,\n\nquestion,answer,skill,hint\n\n6 × 7 = ?, 42 ,11,\"Six\nsevens\"\n,,,\n\"One, less five?\",\"-4\"\n\n",
        "Year 4 homework\t\t\n6 × 7 = ?\t42\t11\tSix sevens\nOne, less five?\t-4\n",
        "sep=;\n\"6 × 7 = ?\";\"42\";\"11\";\"Six sevens\"\n\"One, less five?\";\"-4\"\n",
        "Question #,Question Text,Answer,Topic,Hint\n1,6 × 7 = ?,42,11,Six sevens\n2,\"One, less five?\",-4\n3,,\n4\n",
        "Question,Sum,Answer,Skill,Hint\n1a,6 × 7 = ?,42,11,Six sevens\n1b,\"One, less five?\",-4\n",
        "a,b,question,answer,skill,hint\n6,7,6 × 7 = ?,42,11,Six sevens\n1,5,\"One, less five?\",-4\n",
        "Question,Answer,Correct answer,Skill,Hint\n6 × 7 = ?,41,42,11,Six sevens\n\"One, less five?\",4,-4\n",
        "Question,Answer (in words),Answer,Skill,Hint (optional)\n6 × 7 = ?,forty-two,42,11,Six sevens\n\"One, less five?\",,-4\n",
        "Q,A,Skill,Hint 1,Hint 2\n6 × 7 = ?,42,11,Six sevens,Or not\n\"One, less five?\",-4\n",
        "#separator:tab\n#html:false\n6 × 7 = ?\t42\t11\tSix sevens\nOne, less five?\t-4\n",
        ",question,answer,skill,hint\n,6 × 7 = ?,42,11,Six sevens\n,\"One, less five?\",-4\n"
      })
  void howeverItIsSavedItReadsTheSame(String saved) throws IOException {
    assertThat(read(saved)).isEqualTo(TIDY);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "question,answer/a,1//b,two|line 4: the answer 'two'",
        "question,answer/\"a/b\",1/c,2.5|line 4: the answer '2.5'",
        "a,x/b,2|line 1: the answer 'x'",
        "2 + 2/b,2|line 1: the answer is missing",
        "a,1/,2|line 2: the question is missing",
        "a,1/500 + 500,1,000|line 2: there are more cells",
        "question,answer/Next: 2, 4, 6,8|line 2: there are more cells",
        "a;1/b;1.000|line 2: the answer '1.000'",
        "1,2 + 2,4|line 1: the answer",
        "a,1/\"b,2/c,3|line 2: a quotation mark",
        "a,1/b,2/Total,3|line 3: this is a total",
        "Question,A,B,C,Answer/3 + 4,6,7,8,B|line 1: this is a multiple-choice quiz",
        "Q,(a),(b),Key/3 + 4,6,7,b|line 1: this is a multiple-choice quiz",
        "Question,1,2,3,Answer/3 + 4,6,7,8,2|line 1: this is a multiple-choice quiz",
        "Question,Answer A,Answer B,Right/3 + 4,6,7,B|under 'Answer A', 'Answer B'",
        "Quiz/Question,Choice1,Choice2,Answer/3 + 4,6,7,2|line 2: this is a multiple-choice quiz",
        "Question,Answer 1 - max 75 characters,Answer 2 - max 75 characters/3 + 4,6,7|multiple-choice",
        "Question,Answer,Distractor/Which is odd?,7,8|under 'Distractor'",
        "Question,Options,Answer/3 + 4,6 or 7,2|under 'Options'",
        "3 + 4,6,7,8,B/2 + 2,4,5,6,A|line 1: several cells could be the answer",
        "Question,Red,Blue,Answer/3 + 4,6,7,2|places of choices under 'Red', 'Blue'",
        "3 + 4,6,7,B|line 1: several cells could be the answer",
        "Question,Answer,Question,Answer/3 + 4,7,2 + 2,4|could each be the question",
        "Question,Answer (cm),Answer (mm)/3 cm + 4 cm,7,70|could each be the answer",
        "Question no,Task,Answer/1,3 + 4,7|'Question no' only numbers the rows",
        "question;answer/9 ÷ 8;1,125|line 2: the answer '1,125' may be 1.125 or 1125",
        "9 ÷ 8\t1,125|line 1: the answer '1,125' may be",
        "7 ÷ 2;3,5|line 1: the answer '3,5' is not plainly",
        "Is 9 odd?;yes|line 1: the answer 'yes'",
        "Pregunta;Respuesta/3 + 4;7|If this row is a header",
        "What is 3 + 4? {=7 ~8}|line 1: this is a Moodle GIFT quiz",
        "3 + 4?/A. 6/B. 7/ANSWER: B|line 4: this is a multiple-choice quiz in the Aiken",
        "'#html:true/3 &lt; n\t4'|line 1: these flash cards are written in HTML",
        "question,answer|no questions",
        "/|no questions"
      })
  void whatIsInDoubtIsRefusedByItsLine(String saved, String message) {
    assertThatThrownBy(() -> read(saved.replace('/', '\n')))
        .isInstanceOf(Refusal.class)
        .hasMessageContainingAll("q.csv", message);
  }

  @Test
  void anotherEncodingIsRefusedRatherThanMisread() {
    assertThatThrownBy(() -> read("a,1\n6 × 7,42".getBytes(Charset.forName("windows-1252"))))
        .hasMessageContainingAll("line 2", "CSV UTF-8");
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-16", "UTF-16LE", "UTF-16BE"})
  void unicodeTextIsRefusedWithOrWithoutItsMark(String encoding) {
    assertThatThrownBy(() -> read("9 − 2\t7".getBytes(Charset.forName(encoding))))
        .hasMessageContainingAll("line 1", "CSV UTF-8");
  }

  @ParameterizedTest
  @ValueSource(strings = {"a?,\"1,375\"", "a?;1,375\nb?;2,000,000", "a?\t1,375.00", "a?;1 375"})
  void digitsMayBeGroupedWhereThatIsBeyondDoubt(String saved) throws IOException {
    assertThat(read(saved)).startsWith("a?\t1375\t");
  }

  @Test
  void aNumberMayBeAQuestionOrAHintUnderAHeader() throws IOException {
    assertThat(read("Halve these\nquestion,answer,skill,hint\n56,28,11,25"))
        .isEqualTo("56\t28\t11\t25\t\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "lettered.csv|multiple-choice quiz, with its choices under 'A', 'B', 'C', 'D'",
        "numbered-answers.csv|multiple-choice quiz, with its choices under 'Answer 1'",
        "option-number.csv|multiple-choice quiz, with its choices under 'Option 1'",
        "number-or-value.csv|multiple-choice quiz, with its choices under 'Option 1'",
        "row-numbers.csv|multiple-choice quiz, with its choices under 'Answer 1'",
        "right-then-wrong.csv|multiple-choice quiz, with its choices under 'Incorrect Answer 1'",
        "decimal-comma.csv|line 2: the answer '2,5' is not plainly a whole number",
        "comma-unclear.csv|may be 1.375 or 1375",
        "units.csv|line 2: the answer '3/4' is not plainly a whole number",
        "unicode-text.txt|not UTF-8",
        "code-page.csv|not UTF-8",
        "foreign-header.csv|If this row is a header",
        "flashcards.txt|written in HTML",
        "quiz.gift|GIFT"
      })
  void otherProgramsQuizzesAreRefusedWithTheRealCause(String name, String cause) {
    Path file = Needs.sharedFile("questions/" + name);
    assertThatThrownBy(() -> QuestionFile.read(file, _ -> {}))
        .isInstanceOf(Refusal.class)
        .hasMessageContaining(cause);
  }

  @Test
  void aQuestionIsNotTakenForAHeader() throws IOException {
    assertThat(read("Q1,5,A\nQ2,\u200e6,A")).isEqualTo("Q1\t5\tA\t\t\nQ2\t6\tA\t\t\n");
  }

  @Test
  void controlCharactersDoNotSurvive() throws IOException {
    assertThat(read("\033[2Jwhat?,1")).isEqualTo("?[2Jwhat?\t1\tOwn questions\t\t\n");
  }

  @Test
  void theLimitsAreExact() throws IOException {
    assertThat(read("question,answer\n" + "q?,1\n".repeat(QuestionFile.MOST_ROWS)))
        .hasLineCount(QuestionFile.MOST_ROWS);
    assertThatThrownBy(() -> read("q?,1\n".repeat(QuestionFile.MOST_ROWS + 1)))
        .hasMessageContaining("50,000 rows");
    assertThatThrownBy(() -> read(new byte[QuestionFile.MOST_BYTES + 1]))
        .hasMessageContaining("16 MiB");
  }
}

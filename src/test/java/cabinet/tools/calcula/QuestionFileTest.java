package cabinet.tools.calcula;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cabinet.api.Refusal;
import cabinet.games.calcula.tutor.Deck;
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

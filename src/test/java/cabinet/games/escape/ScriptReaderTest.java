package cabinet.games.escape;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.LinkedList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ScriptReaderTest {
  private static List<ScriptReader.Entry> read(String text) {
    NumberedLines file = NumberedLines.of("s.txt", text);
    assertThat(ScriptReader.isScript(file)).isTrue();
    return ScriptReader.read(file);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "my cave 2.txt 5 1 points = 1000", "\ufeff  my cave 2.txt\t5\t1\tPOINTS=1,000\r\n\r\n",
            "my cave 2.txt 5 1 Points: 1 000",
        "\"my cave 2.txt\" 5 1 1000",
            "board,ships,hunters,points\nmy cave 2.txt,5,1,\"1,000\"\n,,,",
            "my cave 2.txt;5;1;points;=;1000",
        "My game, version 2\n\n# easy first\nmy cave 2.txt 5 1 points = 1000 # the cave",
            "Levels of 10 x 20\nmy cave 2.txt 5 1 = 1000"
      })
  void readsALevelAsPeopleTypeIt(String text) {
    assertThat(read(text))
        .singleElement()
        .extracting(entry -> entry.toText(entry.board()))
        .isEqualTo("\"my cave 2.txt\" 5 1 points = 1000\n");
  }

  @Test
  void theWholeScriptGoesIntoALinkedList() {
    assertThat(read("a 1 2 points = 3\nb 4 5 points = 6"))
        .isInstanceOf(LinkedList.class)
        .extracting(ScriptReader.Entry::points)
        .containsExactly(3, 6);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          a.txt 5 points = 100/b.txt 1 1 points = 1   | line 1, column 1: this is not a level
          a.txt 1 1 points = 1/ b.txt five 1 200      | line 2, column 2: this is not a level
          a.txt -1 1 points = 100                     | line 1, column 1: this is not a level
          a.txt 1 1 points = 1.500                    | all as whole numbers
          a.txt 1 99999999999 points = 1              | line 1, column 9: a level may have up to 10,000 hunters
          """)
  void aMistakeIsNeverTakenForATitle(String lines, String message) {
    assertThatThrownBy(() -> read(lines.replace('/', '\n'))).hasMessageContaining(message);
  }

  @Test
  void aThousandLevelsAreTheLimit() {
    assertThat(read("a 1 1 points = 1\n".repeat(1000))).hasSize(1000);
    assertThatThrownBy(() -> read("a 1 1 points = 1\n".repeat(1001)))
        .hasMessageContaining("line 1001")
        .hasMessageContaining("up to 1,000 levels");
  }
}

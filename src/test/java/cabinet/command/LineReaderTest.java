package cabinet.command;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import cabinet.cli.Shell;
import cabinet.testing.Programs;
import java.io.ByteArrayInputStream;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LineReaderTest {
  private static Stream<String> lines(String text) {
    LineReader reader = new LineReader(new ByteArrayInputStream(text.getBytes(UTF_8)));
    return Stream.generate(reader::next).takeWhile(Optional::isPresent).map(Optional::orElseThrow);
  }

  @Test
  void everyKindOfLineEndingEndsOneLine() {
    assertThat(lines("a\r\n\nb\r\rZoë\nlast")).containsExactly("a", "", "b", "", "Zoë", "last");
    assertThat(lines("a\r\n")).containsExactly("a");
  }

  @Test
  void aLineMayBeAsLongAsTheLimit() {
    String longest = "x".repeat(LineReader.LONGEST_LINE);
    assertThat(lines(longest + "\n")).containsExactly(longest);
  }

  @Test
  void aLongerLineIsRefusedAndTheGameIsKept(@TempDir Path home) {
    Shell shell = new Shell(home);
    Programs.Result result =
        shell.runWithInput("Ada\n8\nd\n" + "x".repeat(LineReader.LONGEST_LINE + 1), "calcula");
    assertThat(result.status()).isEqualTo(1);
    assertThat(result.err()).contains("1,000,000 characters");
    assertThat(shell.json("ps")).hasSize(1);
  }
}

package cabinet.fuzz;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNoException;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** The inputs with which the fuzzer once broke a parser, each in a folder of that parser's name. */
class FindingsTest {
  static List<Path> findings() throws IOException {
    try (Stream<Path> files = Files.walk(Path.of("src/test/findings"))) {
      return files.filter(Files::isRegularFile).sorted().toList();
    }
  }

  @ParameterizedTest
  @MethodSource("findings")
  void aFindingNoLongerBreaksItsParser(Path finding) throws IOException {
    Parser parser =
        Parser.valueOf(finding.getParent().getFileName().toString().toUpperCase(Locale.ROOT));
    byte[] input = Files.readAllBytes(finding);
    assertThatNoException().isThrownBy(() -> parser.feed(input));
  }

  @ParameterizedTest
  @EnumSource
  void theFuzzerStartsFromInputsThatAreTaken(Parser parser) {
    assertThat(parser.seeds()).isNotEmpty().allMatch(parser::feed);
  }
}

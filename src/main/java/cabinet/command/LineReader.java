package cabinet.command;

import static java.nio.charset.StandardCharsets.UTF_8;

import cabinet.api.Refusal;
import cabinet.api.Text;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.Optional;

/** Reads standard input by lines, and refuses a line that would otherwise fill the memory. */
final class LineReader {
  static final int LONGEST_LINE = 1_000_000;

  private final Reader in;

  /** A line feed after a carriage return is skipped later, since waiting for it could block. */
  private boolean afterReturn;

  LineReader(InputStream in) {
    this.in = new BufferedReader(new InputStreamReader(in, UTF_8));
  }

  /** The next line without its ending, or nothing at the end of the input. */
  Optional<String> next() {
    int next = read();
    if (afterReturn && next == '\n') {
      next = read();
    }
    StringBuilder line = new StringBuilder();
    for (; next >= 0 && next != '\n' && next != '\r'; next = read()) {
      if (line.length() == LONGEST_LINE) {
        throw new Refusal(
            "A line of the input is too long. The limit is "
                + Text.number(LONGEST_LINE)
                + " characters.");
      }
      line.append((char) next);
    }
    afterReturn = next == '\r';
    return next < 0 && line.isEmpty() ? Optional.empty() : Optional.of(line.toString());
  }

  private int read() {
    try {
      return in.read();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}

package cabinet.games.escape;

import cabinet.api.Refusal;
import cabinet.api.Text;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** A file as numbered lines, so that whatever is wrong with it can be pointed at. */
public record NumberedLines(String name, List<Line> lines) {
  /** One line, numbered from 1. */
  public record Line(int number, String text) {
    /** Patterns are only tried on short lines, which bounds the time that they take. */
    private static final int LONGEST_MATCHED = 400;

    boolean isBlank() {
      return text.isBlank();
    }

    Optional<Matcher> match(Pattern pattern) {
      return Optional.of(text.strip())
          .filter(bare -> bare.length() <= LONGEST_MATCHED)
          .map(pattern::matcher)
          .filter(Matcher::matches);
    }

    /** The column, from 1, of the character at an index of the stripped line. */
    int columnOf(int index) {
      return text.length() - text.stripLeading().length() + index + 1;
    }
  }

  /** No board or script that is within the other limits comes near this. */
  private static final int MOST_LINES = 20_000;

  /** Splits a file's text. A byte-order mark is dropped, and a no-break space is a space. */
  public static NumberedLines of(String name, String text) {
    if (text.indexOf(0) >= 0) {
      throw new Refusal(name + ": this is not plain text. Save it as plain text in UTF-8.");
    }
    List<String> texts =
        Text.lines(text.replace("\ufeff", "").replace('\u00a0', ' '))
            .limit(MOST_LINES + 1)
            .toList();
    if (texts.size() > MOST_LINES) {
      throw new Refusal(
          name + ": more than " + Text.number(MOST_LINES) + " lines, which is the limit.");
    }
    return new NumberedLines(
        name,
        IntStream.range(0, texts.size()).mapToObj(i -> new Line(i + 1, texts.get(i))).toList());
  }

  public String at(Line line, int column, String remark) {
    return name + ", line " + line.number() + ", column " + column + ": " + remark;
  }

  public Refusal error(Line line, int column, String cause) {
    return new Refusal(at(line, column, cause));
  }

  Refusal error(String cause) {
    return new Refusal(name + ": " + cause);
  }
}

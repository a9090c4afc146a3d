package cabinet.tools.calcula;

import cabinet.games.calcula.maths.Noun;
import cabinet.games.calcula.maths.Stem;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Tells which of the ladder's questions a text is. Records keep texts, and the rules know ids. */
public final class QuestionIds {
  /** Figures, signs and the three unknowns. */
  private static final Pattern FORMULA = Pattern.compile("[abn\\P{L}]+");

  private static final Pattern BLANK = Pattern.compile("\\{([0-9])}");
  private static final Map<String, Noun> NOUNS =
      Stream.of(Noun.values()).collect(Collectors.toMap(Noun::word, noun -> noun));
  private static final String VALUE = "(" + String.join("|", NOUNS.keySet()) + "|" + FORMULA + ")";
  private static final List<StemPattern> STEMS =
      Stream.of(Stem.values()).map(StemPattern::of).toList();

  /** Matches a filled stem. Each group holds the value with the corresponding index. */
  private record StemPattern(Stem stem, Pattern pattern, List<Integer> indexes) {
    static StemPattern of(Stem stem) {
      return new StemPattern(
          stem,
          Pattern.compile(
              Stream.of(BLANK.split(stem.template(), -1))
                  .map(Pattern::quote)
                  .collect(Collectors.joining(VALUE))),
          BLANK
              .matcher(stem.template())
              .results()
              .map(blank -> Integer.valueOf(blank.group(1)))
              .toList());
    }

    Optional<String> idOf(String text) {
      Matcher match = pattern.matcher(text);
      if (!match.matches()) {
        return Optional.empty();
      }
      Object[] values = new Object[Collections.max(indexes) + 1];
      for (int i = 0; i < indexes.size(); i++) {
        String value = match.group(i + 1);
        Noun noun = NOUNS.get(value);
        values[indexes.get(i)] = noun == null ? value : noun;
      }
      return Optional.of(stem.of(values).id());
    }
  }

  private QuestionIds() {}

  /** Empty for a teacher's own words, and for a question that has been reworded since. */
  public static Optional<String> of(String text) {
    return FORMULA.matcher(text).matches()
        ? Optional.of(text)
        : STEMS.stream().flatMap(stem -> stem.idOf(text).stream()).findFirst();
  }
}

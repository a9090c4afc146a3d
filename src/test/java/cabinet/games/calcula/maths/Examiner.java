package cabinet.games.calcula.maths;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Works out a question from its printed words, as a pupil must. It shares no code with the makers
 * of questions, and finds unknowns by trying every number, so it also proves that only one fits.
 */
public final class Examiner {
  private static final Map<String, Integer> SIZES =
      Map.of(
          "millimetre",
          1,
          "centimetre",
          10,
          "metre",
          1000,
          "second",
          1,
          "minute",
          60,
          "hour",
          3600,
          "day",
          86_400,
          "week",
          604_800,
          "gram",
          1,
          "kilogram",
          1000);

  /** Each wording, with # for a number, and the answer as a function of its numbers. */
  private static final Map<Pattern, Function<int[], Number>> WORDINGS = new LinkedHashMap<>();

  static {
    wording("What is # more than #?", n -> n[0] + n[1]);
    wording("What is # less than #?", n -> n[1] - n[0]);
    wording("What is double #?", n -> 2 * n[0]);
    wording("What is half of #?", n -> n[0] / 2.0);
    wording("What is the # worth in #?", n -> worth(n[0], Integer.toString(n[1])));
    wording(
        "Round # to the nearest #. (Halfway rounds up.)",
        n -> Math.round((double) n[0] / n[1]) * n[1]);
    wording("What is the remainder when # is divided by #?", n -> n[0] % n[1]);
    wording("What is the first multiple of # after #?", n -> first(n[1] + 1, m -> m % n[0] == 0));
    wording("What is the first prime number after #?", n -> first(n[0] + 1, m -> factors(m) == 2));
    wording("How many factors does # have?", n -> factors(n[0]));
    wording(
        "What is the highest common factor of # and #?",
        n -> -first(-n[0], m -> n[0] % m == 0 && n[1] % m == 0));
    wording(
        "What is the lowest common multiple of # and #?",
        n -> first(1, m -> m % n[0] == 0 && m % n[1] == 0));
    wording("What is the cube root of #?", n -> Math.cbrt(n[0]));
    wording("What is # to the power of #?", n -> Math.pow(n[0], n[1]));
    wording("What is #/# of #?", n -> 1.0 * n[0] * n[2] / n[1]);
    wording("What is #% of #?", n -> 1.0 * n[0] * n[1] / 100);
    wording("# * cost # coins. How many coins do # * cost?", n -> 1.0 * n[1] * n[2] / n[0]);
    wording(
        "Share # * in the ratio # : #. How many are in the larger share?",
        n -> 1.0 * n[0] * Math.max(n[1], n[2]) / (n[1] + n[2]));
    wording("A * costs # cents. You pay # cents. How many cents is your change?", n -> n[1] - n[0]);
    wording(
        "A rectangle is # cm long and # cm wide. What is its perimeter in cm?",
        n -> 2 * n[0] + 2 * n[1]);
    wording("A rectangle is # cm long and # cm wide. What is its area in cm²?", n -> n[0] * n[1]);
    wording(
        "A box is # cm long, # cm wide and # cm high. What is its volume in cm³?",
        n -> n[0] * n[1] * n[2]);
    wording(
        "Two angles make a straight line. One is #°. How many degrees is the other?",
        n -> 180 - n[0]);
    wording(
        "Three angles meet at a point. Two are #° and #°. How many degrees is the third?",
        n -> 360 - n[0] - n[1]);
    wording(
        "Two angles of a triangle are #° and #°. How many degrees is the third?",
        n -> 180 - n[0] - n[1]);
    wording("What is the range of #, #, #, #, #?", n -> sorted(n)[4] - sorted(n)[0]);
    wording("What is the median of #, #, #, #, #?", n -> sorted(n)[2]);
    wording("What is the mean of #, #, #, #, #?", n -> IntStream.of(n).average().orElseThrow());
    wording(
        "The short sides of a right-angled triangle are # cm and # cm. How many cm is the hypotenuse?",
        n -> Math.hypot(n[0], n[1]));
    wording(
        "A right-angled triangle has a hypotenuse of # cm and a side of # cm. How many cm is the third side?",
        n -> Math.sqrt(n[0] * n[0] - n[1] * n[1]));
    wording("What comes next: #, #, #, #, ...?", n -> sequence(n).applyAsInt(5));
    wording(
        "A sequence begins #, #, #, #. What is term number #?", n -> sequence(n).applyAsInt(n[4]));
    wording(
        "A sequence begins #, #, #, #. Which term number is #?",
        n -> first(1, m -> sequence(n).applyAsInt(m) == n[4]));
  }

  private Examiner() {}

  public static long solve(String question) {
    double answer = work(question.replace('−', '-'));
    assertThat(answer).as(question).isEqualTo(Math.rint(answer));
    return Math.round(answer);
  }

  private static double work(String question) {
    for (var wording : WORDINGS.entrySet()) {
      Matcher match = wording.getKey().matcher(question);
      if (match.matches()) {
        int[] numbers =
            IntStream.rangeClosed(1, match.groupCount())
                .map(i -> Integer.parseInt(match.group(i)))
                .toArray();
        return wording.getValue().apply(numbers).doubleValue();
      }
    }
    String[] units =
        groups(
            "How many (\\w+)s are in (\\d+) (\\w+)s(?: and (\\d+) \\1s)?\\?",
            question.replace("litre", "gram"));
    if (units.length > 0) {
      double ratio =
          units[0].equals("milligram") ? 1000 : 1.0 * SIZES.get(units[2]) / SIZES.get(units[0]);
      return Integer.parseInt(units[1]) * ratio
          + (units[3] == null ? 0 : Integer.parseInt(units[3]));
    }
    String[] given = groups("If n = (\\d+), what is (.*)\\?", question);
    if (given.length > 0) {
      return Formula.of(given[1]).at(Integer.parseInt(given[0]), 0);
    }
    String[] pair = groups("(.*) and (.*)\\. What is a\\?", question);
    if (pair.length > 0) {
      Formula one = Formula.of(pair[0]);
      Formula other = Formula.of(pair[1]);
      return only(
          question,
          IntStream.rangeClosed(-20, 20)
              .filter(a ->
                  IntStream.rangeClosed(-20, 20)
                      .anyMatch(b -> one.holds(a, b) && other.holds(a, b))));
    }
    String[] quadratic = groups("(.*)\\. What is the larger value of n\\?", question);
    if (quadratic.length > 0) {
      int[] roots = roots(quadratic[0]).toArray();
      assertThat(roots).as(question).hasSize(2);
      return roots[1];
    }
    return question.endsWith(" = ?")
        ? Formula.of(question.replace(" = ?", "")).at(0, 0)
        : only(question, roots(question.replace(". What is n?", "").replace('?', 'n')));
  }

  private static IntStream roots(String equation) {
    Formula formula = Formula.of(equation);
    return IntStream.rangeClosed(-150, 150).filter(n -> formula.holds(n, 0));
  }

  private static int only(String question, IntStream candidates) {
    int[] found = candidates.toArray();
    assertThat(found).as(question).hasSize(1);
    return found[0];
  }

  private static String[] groups(String pattern, String text) {
    Matcher match = Pattern.compile(pattern).matcher(text);
    return IntStream.rangeClosed(1, match.matches() ? match.groupCount() : 0)
        .mapToObj(match::group)
        .toArray(String[]::new);
  }

  private static void wording(String words, Function<int[], Number> answer) {
    String pattern =
        Pattern.quote(words).replace("#", "\\E(-?\\d+)\\Q").replace("*", "\\E[a-z]+\\Q");
    WORDINGS.put(Pattern.compile(pattern), answer);
  }

  private static double worth(int digit, String number) {
    assertThat(number).containsOnlyOnce(Integer.toString(digit));
    return digit * Math.pow(10, number.length() - 1 - number.indexOf('0' + digit));
  }

  private static IntUnaryOperator sequence(int[] terms) {
    assertThat(List.of(terms[2] - terms[1], terms[3] - terms[2])).containsOnly(terms[1] - terms[0]);
    return place -> terms[0] + (place - 1) * (terms[1] - terms[0]);
  }

  private static int first(int from, IntPredicate wanted) {
    return IntStream.range(from, from + 1000).filter(wanted).findFirst().orElseThrow();
  }

  private static long factors(int number) {
    return IntStream.rangeClosed(1, number).filter(factor -> number % factor == 0).count();
  }

  private static int[] sorted(int[] numbers) {
    return IntStream.of(numbers).sorted().toArray();
  }
}

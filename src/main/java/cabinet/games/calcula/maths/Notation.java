package cabinet.games.calcula.maths;

import cabinet.api.Text;
import java.util.List;
import java.util.OptionalLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Numbers and signs as a school writes them, and as a child may type them. */
public final class Notation {
  /** A point or comma before exactly three digits could be grouping, so it is never a decimal. */
  private static final Pattern INTEGER =
      Pattern.compile(
          "(?:[a-z?]? ?= ?)?([-+]?) ?([0-9]+|[1-9][0-9]{0,2}(?:(?:,[0-9]{3})+|(?: [0-9]{3})+))"
              + "(?:[.,]0{1,2}|\\.0{4,}|\\.)? ?°?");

  private static final int MOST_DIGITS = 15;

  /** Pairs of a sign and its ASCII form. No unknown is ever called x, so x can only mean times. */
  private static final List<String> ASCII =
      List.of("×", "x", "÷", "/", "−", "-", "²", "^2", "³", "^3", "√", "sqrt ", "°", " degrees");

  private Notation() {}

  /** The template with each {@code {0}}, {@code {1}} and so on replaced by that value. */
  public static String fill(String template, Object... values) {
    StringBuilder text = new StringBuilder();
    int from = 0;
    for (int open = template.indexOf('{'); open >= 0; open = template.indexOf('{', from)) {
      int close = template.indexOf('}', open);
      Object value = values[Integer.parseInt(template, open + 1, close, 10)];
      text.append(template, from, open).append(show(value));
      from = close + 1;
    }
    return text.append(template, from, template.length()).toString();
  }

  static String show(Object value) {
    return switch (value) {
      case Number number -> number(number.longValue());
      case Noun noun -> noun.word();
      default -> value.toString();
    };
  }

  /** A number with a true minus sign, which screen readers speak, and no grouping to misread. */
  public static String number(long value) {
    return Long.toString(value).replace('-', '−');
  }

  /** A number as it stands after an operator: in brackets if it is negative. */
  static String operand(int value) {
    return value < 0 ? "(" + number(value) + ")" : number(value);
  }

  /** A further term of a sum, such as " − 3n", or nothing if it is zero. */
  static String term(int factor, String letter) {
    return factor == 0 ? "" : (factor < 0 ? " − " : " + ") + times(Math.abs(factor), letter);
  }

  /** So many of a letter: "3n", but "n" for one. */
  static String times(int factor, String letter) {
    return factor == 1 && !letter.isEmpty() ? letter : factor + letter;
  }

  public static String ascii(String text) {
    String plain = text;
    for (int i = 0; i < ASCII.size(); i += 2) {
      plain = plain.replace(ASCII.get(i), ASCII.get(i + 1));
    }
    return plain;
  }

  /** The whole number that all of the text spells, if it spells one beyond doubt. */
  public static OptionalLong read(String typed) {
    String tidy = Text.lower(typed.replaceAll("[−–]", "-").replaceAll("(?U)\\s+", " ").strip());
    Matcher match = INTEGER.matcher(tidy);
    if (!match.matches()) {
      return OptionalLong.empty();
    }
    String digits = match.group(2).replace(",", "").replace(" ", "");
    return digits.length() > MOST_DIGITS
        ? OptionalLong.empty()
        : OptionalLong.of(Long.parseLong(match.group(1) + digits));
  }
}

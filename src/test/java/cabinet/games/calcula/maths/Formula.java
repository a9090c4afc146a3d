package cabinet.games.calcula.maths;

import static org.assertj.core.api.Assertions.assertThat;

/**
 * Printed arithmetic in up to two unknowns: n or a, and b. An equation is one side less the other.
 */
interface Formula {
  double at(double first, double second);

  default boolean holds(double first, double second) {
    return Math.abs(at(first, second)) < 1e-9;
  }

  static Formula of(String text) {
    Parser parser = new Parser(text.replace(" ", "").replace('−', '-'));
    Formula left = parser.sum();
    Formula right = parser.takes("=") ? parser.sum() : (_, _) -> 0;
    if (parser.at < parser.text.length()) {
      throw new AssertionError("cannot read: " + text);
    }
    return (a, b) -> left.at(a, b) - right.at(a, b);
  }

  /** Reads by the usual order of operations. */
  final class Parser {
    private final String text;
    private int at;

    private Parser(String text) {
      this.text = text;
    }

    private Formula sum() {
      Formula total = product();
      while (sees("+-")) {
        int sign = text.charAt(at++) == '+' ? 1 : -1;
        Formula left = total;
        Formula right = product();
        total = (a, b) -> left.at(a, b) + sign * right.at(a, b);
      }
      return total;
    }

    private Formula product() {
      Formula total = power();
      while (sees("×÷/:(nab")) {
        boolean divides = !takes("×") && takes("÷/:");
        Formula left = total;
        Formula right = power();
        total =
            divides
                ? (a, b) -> left.at(a, b) / right.at(a, b)
                : (a, b) -> left.at(a, b) * right.at(a, b);
      }
      return total;
    }

    private Formula power() {
      if (takes("-")) {
        Formula negated = power();
        return (a, b) -> -negated.at(a, b);
      }
      double root = takes("√") ? 0.5 : 1;
      Formula base = atom();
      double exponent = takes("²") ? 2 : takes("³") ? 3 : root;
      return exponent == 1 ? base : (a, b) -> Math.pow(base.at(a, b), exponent);
    }

    private Formula atom() {
      if (takes("(")) {
        Formula inside = sum();
        assertThat(takes(")")).as(text).isTrue();
        return inside;
      }
      if (sees("nab")) {
        return text.charAt(at++) == 'b' ? (_, b) -> b : (a, _) -> a;
      }
      int start = at;
      while (sees("0123456789")) {
        at++;
      }
      int number = Integer.parseInt(text, start, at, 10);
      return (_, _) -> number;
    }

    private boolean sees(String signs) {
      return at < text.length() && signs.indexOf(text.charAt(at)) >= 0;
    }

    private boolean takes(String signs) {
      boolean seen = sees(signs);
      at += seen ? 1 : 0;
      return seen;
    }
  }
}

package cabinet.games.calcula.maths;

import static java.util.stream.Collectors.joining;

import cabinet.api.Dice;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/** The multiplying strand: tables, division, factors and powers. */
final class Multiplying {
  private Multiplying() {}

  static GeneratedProblem doubles(Dice dice, Band band) {
    int half = dice.between(band.pick(1, 11, 26), band.pick(12, 25, 50));
    int tens = half > 12 ? half / 10 * 10 : 0;
    boolean split = tens > 0 && tens < half;
    Object[] values = {half, 2 * half, tens, half - tens, 2 * tens, 2 * (half - tens)};
    if (dice.oneIn(2)) {
      return GeneratedProblem.of(
          2 * half,
          Stem.DOUBLE.of(half),
          split
              ? "Double {2}, double {3}, and add them."
              : "Double means two of the same: {0} + {0}.",
          split ? "Double {2} is {4} and double {3} is {5}: {4} + {5} = {1}." : "{0} + {0} = {1}.",
          values);
    }
    return GeneratedProblem.of(
        half,
        Stem.HALF.of(2 * half),
        split
            ? "Split {1} into {4} and {5}, and halve each."
            : "Which number, added to itself, makes {1}?",
        split
            ? "Half of {4} is {2} and half of {5} is {3}: {2} + {3} = {0}."
            : "{0} + {0} = {1}, so half of {1} is {0}.",
        values);
  }

  static GeneratedProblem firstTables(Dice dice, Band band) {
    return table(
        dice, band.pick(List.of(2, 10), List.of(5, 5, 2), List.of(2, 5, 10)), band == Band.THIRD);
  }

  static GeneratedProblem nextTables(Dice dice, Band band) {
    return table(
        dice, band.pick(List.of(3, 4), List.of(4, 8), List.of(3, 4, 8)), band == Band.THIRD);
  }

  static GeneratedProblem allTables(Dice dice, Band band) {
    List<Integer> tables = band.pick(List.of(6, 9, 11), List.of(7, 8, 12), List.of(6, 7, 8, 9, 12));
    return table(dice, tables, band == Band.THIRD);
  }

  private static GeneratedProblem table(Dice dice, List<Integer> tables, boolean withGaps) {
    int table = dice.pick(tables);
    int count = dice.between(2, 12);
    if (withGaps && dice.oneIn(2)) {
      return GeneratedProblem.of(
          count,
          dice.oneIn(2) ? "? × {0} = {2}" : "{0} × ? = {2}",
          "Count in {0}s until you reach {2}. How many did you say?",
          "{1} × {0} = {2}, so the missing number is {1}.",
          table,
          count,
          table * count);
    }
    // Counting in tens is easier than any other way to a multiple of ten.
    return count == 10 ? product(dice, count, table) : product(dice, table, count);
  }

  private static GeneratedProblem product(Dice dice, int table, int count) {
    int known = count > 10 ? 10 : count > 5 && table != 10 ? 5 : 0;
    String counting =
        IntStream.rangeClosed(1, count)
            .mapToObj(n -> Integer.toString(n * table))
            .collect(joining(", "));
    return GeneratedProblem.of(
        table * count,
        dice.oneIn(2) ? "{0} × {1} = ?" : "{1} × {0} = ?",
        known > 0
            ? "{3} × {0} = {4}. Now add {5} × {0}."
            : "Count in {0}s, and stop after {1} numbers.",
        known > 0
            ? "{3} × {0} = {4} and {5} × {0} = {6}, so {4} + {6} = {2}."
            : "Count in {0}s: {7}. So {1} × {0} = {2}.",
        table,
        count,
        table * count,
        known,
        known * table,
        count - known,
        (count - known) * table,
        counting);
  }

  static GeneratedProblem division(Dice dice, Band band) {
    int divisor = band.pick(dice.between(2, 5), dice.between(6, 12), dice.between(3, 9));
    int quotient = dice.between(2, 12);
    int product = divisor * quotient;
    if (band != Band.THIRD) {
      return GeneratedProblem.of(
          quotient,
          "{0} ÷ {1} = ?",
          "Use the {1} times table: what times {1} makes {0}?",
          "{2} × {1} = {0}, so {0} ÷ {1} = {2}.",
          product,
          divisor,
          quotient);
    }
    int remainder = dice.between(1, divisor - 1);
    return GeneratedProblem.of(
        remainder,
        Stem.REMAINDER.of(product + remainder, divisor),
        "Find the last number in the {1} times table before {0}. How much is left over?",
        "{2} × {1} = {3}, and {0} − {3} = {4}.",
        product + remainder,
        divisor,
        quotient,
        product,
        remainder);
  }

  static GeneratedProblem longhand(Dice dice, Band band) {
    int tens = 10 * dice.between(band.pick(1, 10, 1), band.pick(9, 39, 4));
    int ones = dice.between(2, 9);
    int other = band == Band.THIRD ? dice.between(12, 29) : dice.between(3, 9);
    int number = tens + ones;
    Object[] values = {number, other, number * other, tens, ones, tens * other, ones * other};
    if (dice.oneIn(3)) {
      return GeneratedProblem.of(
          number,
          "{2} ÷ {1} = ?",
          "Split {2} into {5} and {6}, and divide each by {1}.",
          "{5} ÷ {1} = {3} and {6} ÷ {1} = {4}, so {3} + {4} = {0}.",
          values);
    }
    return GeneratedProblem.of(
        number * other,
        "{0} × {1} = ?",
        "Split {0} into {3} and {4}, and multiply each by {1}.",
        "{3} × {1} = {5} and {4} × {1} = {6}, so {5} + {6} = {2}.",
        values);
  }

  static GeneratedProblem factors(Dice dice, Band band) {
    if (band == Band.FIRST) {
      return dice.oneIn(2) ? nextMultiple(dice) : countFactors(dice);
    }
    if (band == Band.SECOND) {
      return dice.oneIn(2) ? nextPrime(dice) : countFactors(dice);
    }
    // Neighbouring numbers share no factor, so the common one is the highest.
    int common = dice.between(2, 9);
    int few = dice.between(2, 6);
    Object[] values = {
      common * few, common * (few + 1), common, few, few + 1, common * few * (few + 1)
    };
    if (dice.oneIn(2)) {
      return GeneratedProblem.of(
          common,
          Stem.COMMON_FACTOR.of(common * few, common * (few + 1)),
          "List the factors of {0}. Which is the largest that also divides {1}?",
          "{0} = {2} × {3} and {1} = {2} × {4}, so the highest they share is {2}.",
          values);
    }
    return GeneratedProblem.of(
        common * few * (few + 1),
        Stem.COMMON_MULTIPLE.of(common * few, common * (few + 1)),
        "Count in {1}s until you reach a number that {0} divides.",
        "The lists of multiples first meet at {0} × {4} = {1} × {3} = {5}.",
        values);
  }

  private static GeneratedProblem nextMultiple(Dice dice) {
    int table = dice.between(3, 9);
    int count = dice.between(4, 12);
    int start = table * count - dice.between(1, table - 1);
    return GeneratedProblem.of(
        table * count,
        Stem.NEXT_MULTIPLE.of(table, start),
        "Say the {0} times table until you pass {1}.",
        "{2} × {0} = {3} is too small, so it is {4} × {0} = {5}.",
        table,
        start,
        count - 1,
        table * (count - 1),
        count,
        table * count);
  }

  private static GeneratedProblem countFactors(Dice dice) {
    int number = dice.between(2, 6) * dice.between(2, 7);
    List<Integer> factors = factorsOf(number);
    return GeneratedProblem.of(
        factors.size(),
        Stem.FACTOR_COUNT.of(number),
        "Find the pairs that multiply to make {0}, starting with 1 × {0}.",
        "The factors of {0} are {1}, which makes {2}.",
        number,
        factors.stream().map(String::valueOf).collect(joining(", ")),
        factors.size());
  }

  private static GeneratedProblem nextPrime(Dice dice) {
    int start = dice.between(4, 70);
    int prime = start + 1;
    while (factorsOf(prime).size() > 2) {
      prime++;
    }
    return GeneratedProblem.of(
        prime,
        Stem.NEXT_PRIME.of(start),
        "A prime has just two factors. Skip the numbers that 2, 3, 5 or 7 divides.",
        "After {0}, the first number whose only factors are 1 and itself is {1}.",
        start,
        prime);
  }

  private static List<Integer> factorsOf(int number) {
    return IntStream.rangeClosed(1, number).filter(factor -> number % factor == 0).boxed().toList();
  }

  static GeneratedProblem powers(Dice dice, Band band) {
    if (band == Band.FIRST || (band == Band.SECOND && dice.oneIn(3))) {
      int root = dice.between(band.pick(2, 11, 0), band.pick(13, 20, 0));
      return dice.oneIn(2)
          ? GeneratedProblem.of(
              root * root,
              "{0}² = ?",
              "Squared means times itself.",
              "{0}² = {0} × {0} = {1}.",
              root,
              root * root)
          : GeneratedProblem.of(
              root,
              "√{1} = ?",
              "Which number times itself makes {1}?",
              "{0} × {0} = {1}, so √{1} = {0}.",
              root,
              root * root);
    }
    return band == Band.SECOND ? cube(dice) : higherPower(dice);
  }

  private static GeneratedProblem cube(Dice dice) {
    int root = dice.between(2, 10);
    int cube = root * root * root;
    return dice.oneIn(2)
        ? GeneratedProblem.of(
            cube,
            "{0}³ = ?",
            "Cubed means {0} × {0} × {0}.",
            "{0}³ = {2} × {0} = {1}.",
            root,
            cube,
            root * root)
        : GeneratedProblem.of(
            root,
            Stem.CUBE_ROOT.of(cube),
            "Which number, times itself and times itself again, makes {1}?",
            "{0} × {0} × {0} = {1}, so the cube root is {0}.",
            root,
            cube);
  }

  private static GeneratedProblem higherPower(Dice dice) {
    int base = dice.between(2, 5);
    if (dice.oneIn(2)) {
      int other = dice.between(3, 12);
      int cube = base * base * base;
      return GeneratedProblem.of(
          cube + other * other,
          "{0}³ + {1}² = ?",
          "Work out each power first, then add.",
          "{0}³ + {1}² = {2} + {3} = {4}.",
          base,
          other,
          cube,
          other * other,
          cube + other * other);
    }
    int exponent = dice.between(3, base == 2 ? 10 : 8 - base + base / 5);
    int power = Collections.nCopies(exponent, base).stream().reduce(1, Math::multiplyExact);
    return GeneratedProblem.of(
        power,
        Stem.POWER.of(base, exponent),
        "Multiply {1} copies of {0} together.",
        "{2} = {3}.",
        base,
        exponent,
        String.join(" × ", Collections.nCopies(exponent, Integer.toString(base))),
        power);
  }
}

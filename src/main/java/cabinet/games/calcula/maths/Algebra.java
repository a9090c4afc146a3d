package cabinet.games.calcula.maths;

import static cabinet.games.calcula.maths.Notation.fill;
import static cabinet.games.calcula.maths.Notation.operand;
import static cabinet.games.calcula.maths.Notation.term;
import static cabinet.games.calcula.maths.Notation.times;
import static java.util.stream.Collectors.joining;

import cabinet.api.Dice;
import java.util.List;
import java.util.stream.IntStream;

/** The algebra strand. Its unknowns are n, a and b, because x looks like the times sign. */
final class Algebra {
  private Algebra() {}

  static GeneratedProblem order(Dice dice, Band band) {
    int a = dice.between(2, 9);
    int b = dice.between(2, 9);
    int c = dice.between(2, 9);
    int rest = dice.between(1, 20);
    return switch (band) {
      case FIRST ->
          dice.oneIn(2)
              ? GeneratedProblem.of(
                  a + b * c,
                  "{0} + {1} × {2} = ?",
                  "Multiply before you add.",
                  "Multiply first: {0} + {1} × {2} = {0} + {3} = {4}.",
                  a,
                  b,
                  c,
                  b * c,
                  a + b * c)
              : GeneratedProblem.of(
                  rest,
                  "{0} − {1} × {2} = ?",
                  "Multiply before you subtract.",
                  "Multiply first: {0} − {1} × {2} = {0} − {3} = {4}.",
                  rest + b * c,
                  b,
                  c,
                  b * c,
                  rest);
      case SECOND ->
          dice.oneIn(2)
              ? GeneratedProblem.of(
                  (a + b) * c,
                  "({0} + {1}) × {2} = ?",
                  "Brackets come first.",
                  "Brackets first: ({0} + {1}) × {2} = {3} × {2} = {4}.",
                  a,
                  b,
                  c,
                  a + b,
                  (a + b) * c)
              : GeneratedProblem.of(
                  a,
                  "{0} ÷ ({1} − {2}) = ?",
                  "Brackets come first.",
                  "Brackets first: {0} ÷ ({1} − {2}) = {0} ÷ {3} = {4}.",
                  a * b,
                  b + c,
                  c,
                  b,
                  a);
      case THIRD ->
          GeneratedProblem.of(
              a + b * c,
              "{0} ÷ {1} + {2} × ({3} − {4}) = ?",
              "Brackets first, then divide and multiply, and add last.",
              "{0} ÷ {1} + {2} × {5} = {6} + {7} = {8}.",
              a * c,
              c,
              b,
              c + rest,
              rest,
              c,
              a,
              b * c,
              a + b * c);
    };
  }

  static GeneratedProblem equations(Dice dice, Band band) {
    int n = dice.between(2, 12);
    int factor = dice.between(2, 9);
    int extra =
        dice.oneIn(2) ? dice.between(1, 15) : -dice.between(1, Math.min(15, factor * n - 1));
    Object[] values = {
      n, factor, term(extra, ""), factor * n + extra, factor * n, term(-extra, ""), n + extra
    };
    return switch (band) {
      case FIRST ->
          GeneratedProblem.of(
              factor * n + extra,
              Stem.SUBSTITUTE.of(n, fill("{1}n{2}", values)),
              "{1}n means {1} × n.",
              "Put {0} in place of n: {1} × {0}{2} = {3}.",
              values);
      case SECOND ->
          dice.oneIn(2)
              ? GeneratedProblem.of(
                  n,
                  Stem.SOLVE.of(fill("{1}n = {4}", values)),
                  "Undo the multiplying: divide both sides by {1}.",
                  "n = {4} ÷ {1} = {0}.",
                  values)
              : GeneratedProblem.of(
                  n,
                  Stem.SOLVE.of(fill("n{2} = {6}", values)),
                  "Do the opposite to both sides, so that n is alone.",
                  "n = {6}{5} = {0}.",
                  values);
      case THIRD ->
          GeneratedProblem.of(
              n,
              Stem.SOLVE.of(fill("{1}n{2} = {3}", values)),
              "Get {1}n on its own first, then divide by {1}.",
              "{1}n = {3}{5} = {4}, so n = {4} ÷ {1} = {0}.",
              values);
    };
  }

  static GeneratedProblem sequences(Dice dice, Band band) {
    int gap = dice.between(3, 12) * (band == Band.FIRST && dice.oneIn(2) ? -1 : 1);
    int first = dice.between(1, 20);
    int place = band.pick(5, dice.pick(List.of(10, 20, 50, 100)), dice.between(11, 40));
    int wanted = first + (place - 1) * gap;
    String terms =
        IntStream.range(0, 4)
            .mapToObj(i -> Notation.number(first + i * gap))
            .collect(joining(", "));
    Object[] values = {
      terms,
      gap,
      place,
      wanted,
      term(first - gap, ""),
      wanted - gap,
      term(gap, ""),
      term(gap - first, "")
    };
    return switch (band) {
      case FIRST ->
          GeneratedProblem.of(
              wanted,
              Stem.NEXT_TERM.of(terms),
              "Find the step from each term to the next.",
              "The step is {1} each time: {5}{6} = {3}.",
              values);
      case SECOND ->
          GeneratedProblem.of(
              wanted,
              Stem.NTH_TERM.of(terms, place),
              "The step is {1}, so the nth term is {1}n plus or minus something.",
              "The nth term is {1}n{4}, so {1} × {2}{4} = {3}.",
              values);
      case THIRD ->
          GeneratedProblem.of(
              place,
              Stem.TERM_NUMBER.of(terms, wanted),
              "Find the nth term, and set it equal to {3}.",
              "The nth term is {1}n{4}, so n = ({3}{7}) ÷ {1} = {2}.",
              values);
    };
  }

  static GeneratedProblem brackets(Dice dice, Band band) {
    int n = band == Band.THIRD && dice.oneIn(3) ? -dice.between(1, 6) : dice.between(2, 12);
    int left = dice.between(3, 9);
    int right = dice.between(1, left - 2);
    int inside = dice.between(1, 9) * (dice.oneIn(3) ? -1 : 1);
    if (band == Band.FIRST) {
      return GeneratedProblem.of(
          n,
          Stem.SOLVE.of(fill("{0}(n{1}) = {2}", left, term(inside, ""), left * (n + inside))),
          "Divide both sides by {0} first.",
          "n{1} = {2} ÷ {0} = {3}, so n = {4}.",
          left,
          term(inside, ""),
          left * (n + inside),
          n + inside,
          n);
    }
    int constant = band == Band.SECOND ? inside : left * inside;
    int gathered = (left - right) * n;
    Object[] values = {
      left,
      term(constant, ""),
      times(right, "n"),
      term(gathered + constant, ""),
      left - right,
      gathered,
      n,
      term(inside, "")
    };
    return GeneratedProblem.of(
        n,
        Stem.SOLVE.of(
            fill(band == Band.SECOND ? "{0}n{1} = {2}{3}" : "{0}(n{7}) = {2}{3}", values)),
        band == Band.SECOND
            ? "Take {2} from both sides."
            : "Multiply out the bracket, then take {2} from both sides.",
        "{0}n{1} = {2}{3} gives {4}n = {5}, so n = {5} ÷ {4} = {6}.",
        values);
  }

  static GeneratedProblem simultaneous(Dice dice, Band band) {
    int a = dice.between(2, 12);
    int b = dice.between(1, 9);
    int few = band.pick(1, dice.between(1, 3), dice.between(1, 2));
    if (band == Band.FIRST) {
      return GeneratedProblem.of(
          a,
          Stem.SOLVE_PAIR.of(fill("a + b = {0}", a + b), fill("a − b = {0}", a - b)),
          "Add the two equations, and b cancels.",
          "Adding them gives 2a = {2}, so a = {2} ÷ 2 = {3}.",
          a + b,
          a - b,
          2 * a,
          a);
    }
    int scale = band == Band.SECOND ? 1 : dice.between(2, 3);
    int gap = dice.between(2, 4);
    int many = few * scale + gap;
    int each = dice.between(1, 3);
    Object[] values = {
      many,
      term(each * scale, "b"),
      many * a + each * scale * b,
      times(few, "a"),
      term(each, "b"),
      few * a + each * b,
      gap,
      gap * a,
      a,
      scale
    };
    return GeneratedProblem.of(
        a,
        Stem.SOLVE_PAIR.of(fill("{0}a{1} = {2}", values), fill("{3}{4} = {5}", values)),
        scale == 1
            ? "Subtract the second equation from the first, and b cancels."
            : "Multiply the second equation by {9}, then subtract it from the first.",
        (scale == 1 ? "The first minus the second" : "The first minus {9} times the second")
            + " gives {6}a = {7}, so a = {7} ÷ {6} = {8}.",
        values);
  }

  static GeneratedProblem quadratics(Dice dice, Band band) {
    int larger = dice.between(band.pick(1, 2, -3), 9);
    larger = larger == 0 ? 10 : larger;
    int smaller =
        band == Band.SECOND
            ? dice.between(1, larger - 1)
            : Math.min(0, larger) - dice.between(1, 9);
    Object[] values = {
      term(-larger, ""),
      term(-smaller, ""),
      term(-larger - smaller, "n"),
      term(larger * smaller, ""),
      smaller,
      larger,
      larger * smaller,
      operand(-larger - smaller)
    };
    String side = band != Band.FIRST ? "n²{2}{3}" : dice.oneIn(2) ? "(n{0})(n{1})" : "(n{1})(n{0})";
    return GeneratedProblem.of(
        larger,
        Stem.LARGER_ROOT.of(fill(side + " = 0", values)),
        band == Band.FIRST
            ? "One of the two brackets must be zero."
            : "Factorise: find two numbers that multiply to {6} and add to {7}.",
        "(n{0})(n{1}) is zero when n is {4} or {5}, and the larger is {5}.",
        values);
  }
}

package cabinet.games.calcula.maths;

import cabinet.api.Dice;
import java.util.List;
import java.util.stream.IntStream;

/** The fractions strand: parts of an amount, percentages and ratios. */
final class Sharing {
  private Sharing() {}

  static GeneratedProblem fractions(Dice dice, Band band) {
    int parts =
        dice.pick(
            band.pick(List.of(2, 3, 4, 5, 10), List.of(3, 4, 5, 6, 8), List.of(3, 4, 5, 7, 8, 9)));
    int each = dice.between(2, 12);
    if (band == Band.FIRST) {
      return GeneratedProblem.of(
          each,
          Stem.FRACTION.of(1, parts, parts * each),
          "Share {1} into {0} equal parts. How big is one part?",
          "One of {0} equal parts is {1} ÷ {0} = {2}.",
          parts,
          parts * each,
          each);
    }
    int taken = coprime(dice, parts, 2, parts - 1);
    Object[] values = {taken, parts, parts * each, each, taken * each};
    if (band == Band.THIRD && !dice.oneIn(3)) {
      return GeneratedProblem.of(
          taken * each,
          "{0}/{1} = ?/{2}",
          "What was {1} multiplied by to make {2}? Do the same to the top.",
          "The bottom is {1} × {3} = {2}, so the top is {0} × {3} = {4}.",
          values);
    }
    return GeneratedProblem.of(
        taken * each,
        Stem.FRACTION.of(taken, parts, parts * each),
        "Divide {2} by {1} to find one part, then take {0} of those.",
        "One part is {2} ÷ {1} = {3}, and {0} parts are {0} × {3} = {4}.",
        values);
  }

  static GeneratedProblem percentages(Dice dice, Band band) {
    int step = dice.pick(band.pick(List.of(10, 25, 50), List.of(10, 10, 25), List.of(5)));
    int steps =
        band.pick(
            1,
            step == 25 ? 3 : dice.pick(List.of(2, 3, 4, 6, 7, 8, 9)),
            2 * dice.between(1, 8) + 1);
    int each = dice.between(2, 20);
    return GeneratedProblem.of(
        steps * each,
        Stem.PERCENTAGE.of(step * steps, each * 100 / step),
        steps == 1 ? "{0}% is one of {3} equal parts." : "Find {2}% first, by dividing {1} by {3}.",
        steps == 1
            ? "{0}% is one of {3} equal parts: {1} ÷ {3} = {4}."
            : "{2}% is {1} ÷ {3} = {4}, so {0}% is {5} × {4} = {6}.",
        step * steps,
        each * 100 / step,
        step,
        100 / step,
        each,
        steps,
        steps * each);
  }

  static GeneratedProblem ratios(Dice dice, Band band) {
    int small = dice.between(2, 5);
    int large = coprime(dice, small, small + 1, 9);
    int each = dice.between(2, band.pick(6, 12, 15));
    Noun goods = dice.pick(List.of(Noun.PIES, Noun.WANDS, Noun.SOCKS, Noun.TURNIPS));
    Object[] values = {
      small, large, each, small * each, large * each, small + large, (small + large) * each
    };
    return switch (band) {
      case FIRST ->
          GeneratedProblem.of(
              large * each,
              "{0} : {1} = {3} : ?",
              "What was {0} multiplied by to make {3}? Do the same to {1}.",
              "{0} × {2} = {3}, so the other side is {1} × {2} = {4}.",
              values);
      case SECOND ->
          GeneratedProblem.of(
              large * each,
              Stem.COST.of(small, goods, small * each, large),
              "Find the cost of one first.",
              "One costs {3} ÷ {0} = {2}, so {1} cost {1} × {2} = {4}.",
              values);
      case THIRD ->
          GeneratedProblem.of(
              large * each,
              Stem.SHARE.of((small + large) * each, goods, small, large),
              "There are {0} + {1} equal parts. Find one part first.",
              "One part is {6} ÷ {5} = {2}, so the larger share is {1} × {2} = {4}.",
              values);
    };
  }

  /** A number in the range that shares no factor with the other, so that nothing cancels. */
  private static int coprime(Dice dice, int other, int least, int most) {
    return dice.pick(
        IntStream.rangeClosed(least, most)
            .filter(n -> IntStream.rangeClosed(2, n).noneMatch(d -> n % d == 0 && other % d == 0))
            .boxed()
            .toList());
  }
}

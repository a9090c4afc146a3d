package cabinet.games.calcula.maths;

import static cabinet.games.calcula.maths.Notation.operand;
import static java.util.stream.Collectors.joining;

import cabinet.api.Dice;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** The number strand: adding, subtracting, place value, rounding and negatives. */
final class Counting {
  private static final List<String> PLACES = List.of("ones", "tens", "hundreds", "thousands");

  private Counting() {}

  static GeneratedProblem addWithinTen(Dice dice, Band band) {
    int total = dice.between(band.pick(2, 6, 8), band.pick(6, 8, 10));
    int first = dice.between(1, total - 1);
    int second = total - first;
    int larger = Math.max(first, second);
    return GeneratedProblem.of(
        total,
        dice.oneIn(3)
            ? Stem.MORE.of(second, first)
            : QuestionText.formula("{0} + {1} = ?", first, second),
        "Put {3} in your head, then count on {4} with your fingers.",
        "Start at {3} and count on: {5}. So {0} + {1} = {2}.",
        first,
        second,
        total,
        larger,
        total - larger,
        count(larger, total));
  }

  static GeneratedProblem subtractWithinTen(Dice dice, Band band) {
    int whole = dice.between(band.pick(2, 6, 9), band.pick(6, 8, 10));
    int left = dice.between(1, whole - 1);
    return GeneratedProblem.of(
        left,
        dice.oneIn(3)
            ? Stem.LESS.of(whole - left, whole)
            : QuestionText.formula("{0} − {1} = ?", whole, whole - left),
        "Hold up {0} fingers and fold down {1}. How many are still up?",
        "Start at {0} and count back: {3}. So {0} − {1} = {2}.",
        whole,
        whole - left,
        left,
        count(whole, left));
  }

  static GeneratedProblem bonds(Dice dice, Band band) {
    int total = dice.between(band.pick(6, 11, 16), band.pick(10, 15, 20));
    int missing = dice.between(1, band.pick(5, 9, 15));
    return GeneratedProblem.of(
        missing,
        dice.pick(List.of("{0} + ? = {1}", "? + {0} = {1}", "{1} − ? = {0}")),
        "Count on from {0} up to {1}. How many steps is that?",
        "The gap from {0} to {1} is {1} − {0} = {2}.",
        total - missing,
        total,
        missing);
  }

  /** The digits all differ, so that naming one leaves no doubt which is meant. */
  static GeneratedProblem placeValue(Dice dice, Band band) {
    List<Integer> digits = new ArrayList<>(List.of(1, 2, 3, 4, 5, 6, 7, 8, 9));
    dice.shuffle(digits);
    int length = band.number() + 1;
    List<Integer> worths = new ArrayList<>();
    int number = 0;
    for (int place = 0, unit = 1; place < length; place++, unit *= 10) {
      worths.add(digits.get(place) * unit);
      number += worths.getLast();
    }
    int place = dice.below(length);
    String parts = worths.reversed().stream().map(String::valueOf).collect(joining(" + "));
    String hint =
        "From the right, the places are " + String.join(", ", PLACES.subList(0, length)) + ".";
    if (dice.oneIn(2)) {
      return GeneratedProblem.of(
          number, "{0} = ?", hint, "Each part fills one place: {0} = {1}.", parts, number);
    }
    return GeneratedProblem.of(
        worths.get(place),
        Stem.DIGIT_WORTH.of(digits.get(place), number),
        hint,
        "{1} = {2}. The {0} is in the {3} place, so it is worth {4}.",
        digits.get(place),
        number,
        parts,
        PLACES.get(place),
        worths.get(place));
  }

  /** One place changes, then both, and only the third band crosses a ten. */
  static GeneratedProblem withinHundred(Dice dice, Band band) {
    int tens = dice.between(3, 9);
    int ones = dice.between(2, 8);
    int partTens = 10 * dice.between(1, tens - 2);
    int partOnes = band == Band.THIRD ? dice.between(ones + 1, 9) : dice.between(1, ones - 1);
    int part = band != Band.FIRST ? partTens + partOnes : dice.oneIn(2) ? partTens : partOnes;
    return addOrSubtract(dice, 10 * tens + ones, part);
  }

  static GeneratedProblem withinThousand(Dice dice, Band band) {
    int total = band == Band.FIRST ? 10 * dice.between(30, 99) : dice.between(300, 999);
    int part =
        band.pick(10 * dice.between(2, 19), dice.between(12, 99), dice.between(101, total - 101));
    return addOrSubtract(dice, total, part);
  }

  private static GeneratedProblem addOrSubtract(Dice dice, int total, int part) {
    int way = dice.oneIn(2) ? 1 : -1;
    int start = way > 0 ? total - part : total;
    int unit = part >= 100 ? 100 : 10;
    int round = part / unit * unit;
    boolean twoSteps = round > 0 && round < part;
    String place = part < 10 ? "ones" : unit == 10 ? "tens" : "hundreds";
    return GeneratedProblem.of(
        start + way * part,
        "{0} {1} {2} = ?",
        twoSteps
            ? "Split {2} into {4} and {5}. First do {0} {1} {4}."
            : "Start at {0} and count {7} in {8}.",
        twoSteps
            ? "{0} {1} {4} = {6}, then {6} {1} {5} = {3}."
            : "Count {7} in {8} from {0}: {0} {1} {2} = {3}.",
        start,
        way > 0 ? "+" : "−",
        part,
        start + way * part,
        round,
        part - round,
        start + way * round,
        way > 0 ? "on" : "back",
        place);
  }

  static GeneratedProblem rounding(Dice dice, Band band) {
    int unit = band.pick(10, 100, 1000);
    int rounded = unit * dice.between(2, 40);
    int number =
        rounded + (dice.oneIn(2) ? dice.between(1, unit / 2 - 1) : -dice.between(1, unit / 2));
    int below = number / unit * unit;
    return GeneratedProblem.of(
        rounded,
        Stem.ROUND.of(number, unit),
        "{0} lies between {2} and {3}. Which is closer?",
        "Halfway from {2} to {3} is {4}. {0} is {5} that, so it rounds to {6}.",
        number,
        unit,
        below,
        below + unit,
        below + unit / 2,
        number < rounded ? "not below" : "below",
        rounded);
  }

  static GeneratedProblem negatives(Dice dice, Band band) {
    return band == Band.THIRD ? signedProduct(dice) : signedSum(dice, band);
  }

  private static GeneratedProblem signedSum(Dice dice, Band band) {
    int step = dice.between(2, 15);
    boolean up = dice.oneIn(2);
    int lowest = -dice.between(1, 12);
    int start = up ? lowest : lowest + step;
    int result = up ? lowest + step : lowest;
    if (band == Band.FIRST) {
      return GeneratedProblem.of(
          result,
          "{0} {1} {2} = ?",
          "Picture a thermometer at {5}, and go {4} by {2}.",
          "Go {4} {2} from {5}: {0} {1} {2} = {3}.",
          operand(start),
          up ? "+" : "−",
          step,
          result,
          up ? "up" : "down",
          start);
    }
    return GeneratedProblem.of(
        result,
        "{0} {1} {2} = ?",
        up
            ? "Taking away a negative is the same as adding."
            : "Adding a negative is the same as taking away.",
        "{0} {1} {2} = {0} {3} {4} = {5}.",
        operand(start),
        up ? "−" : "+",
        operand(-step),
        up ? "+" : "−",
        step,
        result);
  }

  private static GeneratedProblem signedProduct(Dice dice) {
    int first = dice.between(2, 12) * (dice.oneIn(2) ? 1 : -1);
    int second = dice.between(2, 12) * (first < 0 && dice.oneIn(2) ? 1 : -1);
    boolean divide = dice.oneIn(2);
    int left = divide ? first * second : first;
    int result = divide ? first : first * second;
    return GeneratedProblem.of(
        result,
        "{0} {1} {2} = ?",
        "Work it out without the signs. Like signs give a positive, unlike signs a negative.",
        "{3} {1} {4} = {5}, and the signs are {6}, so it is {7}.",
        operand(left),
        divide ? "÷" : "×",
        operand(second),
        Math.abs(left),
        Math.abs(second),
        Math.abs(result),
        result > 0 ? "alike" : "unlike",
        result);
  }

  /** The numbers said when counting from one number, which is not said, to another. */
  private static String count(int from, int to) {
    return IntStream.rangeClosed(1, Math.abs(to - from))
        .mapToObj(steps -> Integer.toString(from + steps * Integer.signum(to - from)))
        .collect(joining(", "));
  }
}

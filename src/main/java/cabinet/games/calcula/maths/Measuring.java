package cabinet.games.calcula.maths;

import static java.util.stream.Collectors.joining;

import cabinet.api.Dice;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** The geometry and data strand: units, shapes, angles, averages and Pythagoras. */
final class Measuring {
  private record Unit(String large, String small, int ratio) {}

  private record Triple(int shortest, int middle, int longest) {}

  private static final List<Unit> EVERYDAY_UNITS =
      List.of(
          new Unit("metre", "centimetre", 100),
          new Unit("centimetre", "millimetre", 10),
          new Unit("hour", "minute", 60),
          new Unit("week", "day", 7));
  private static final List<Unit> LARGER_UNITS =
      List.of(
          new Unit("kilogram", "gram", 1000),
          new Unit("litre", "millilitre", 1000),
          new Unit("minute", "second", 60),
          new Unit("metre", "centimetre", 100));
  private static final List<Triple> TRIPLES =
      List.of(
          new Triple(3, 4, 5),
          new Triple(5, 12, 13),
          new Triple(8, 15, 17),
          new Triple(7, 24, 25),
          new Triple(20, 21, 29));

  private Measuring() {}

  static Problem units(Dice dice, Band band) {
    if (band == Band.FIRST) {
      int paid = dice.pick(List.of(20, 50, 100));
      int change = paid == 20 ? dice.between(2, 18) : 5 * dice.between(1, paid / 5 - 1);
      return Problem.of(
          change,
          "A {0} costs {1} cents. You pay {2} cents. How many cents is your change?",
          "Count on from {1} up to {2}.",
          "What you paid, less what it costs: {2} − {1} = {3}.",
          dice.pick(List.of("bun", "plum", "sticker", "marble")),
          paid - change,
          paid,
          change);
    }
    Unit unit = dice.pick(band == Band.SECOND ? EVERYDAY_UNITS : LARGER_UNITS);
    int count = dice.between(2, 9);
    int extra = band == Band.SECOND ? 0 : unit.ratio() / 20 * dice.between(1, 19);
    return Problem.of(
        count * unit.ratio() + extra,
        extra == 0
            ? "How many {1}s are in {2} {0}s?"
            : "How many {1}s are in {2} {0}s and {4} {1}s?",
        "One {0} is {3} {1}s.",
        extra == 0
            ? "One {0} is {3} {1}s, so {2} × {3} = {5}."
            : "One {0} is {3} {1}s, so {2} × {3} + {4} = {5}.",
        unit.large(),
        unit.small(),
        count,
        unit.ratio(),
        extra,
        count * unit.ratio() + extra);
  }

  static Problem shapes(Dice dice, Band band) {
    int width = dice.between(2, band.pick(8, 9, 5));
    int length = dice.between(width + 1, band.pick(12, 12, 8));
    int height = dice.between(2, 5);
    Object[] values = {
      length, width, height, 2 * (length + width), length * width, length * width * height
    };
    return switch (band) {
      case FIRST ->
          Problem.of(
              2 * (length + width),
              "A rectangle is {0} cm long and {1} cm wide. What is its perimeter in cm?",
              "The perimeter is the way round the edge. Add all four sides.",
              "All four sides: {0} + {1} + {0} + {1} = {3}.",
              values);
      case SECOND ->
          Problem.of(
              length * width,
              "A rectangle is {0} cm long and {1} cm wide. What is its area in cm²?",
              "Picture {1} rows of {0} squares.",
              "Area is length times width: {0} × {1} = {4}.",
              values);
      case THIRD ->
          Problem.of(
              length * width * height,
              "A box is {0} cm long, {1} cm wide and {2} cm high. What is its volume in cm³?",
              "Count the cubes in the bottom layer. There are {2} layers.",
              "One layer is {0} × {1} = {4}, and {2} layers are {4} × {2} = {5}.",
              values);
    };
  }

  static Problem angles(Dice dice, Band band) {
    if (band == Band.FIRST) {
      int missing = 5 * dice.between(3, 33);
      return Problem.of(
          missing,
          "Two angles make a straight line. One is {0}°. How many degrees is the other?",
          "Angles on a straight line add up to 180°.",
          "A straight line is 180°, and 180 − {0} = {1}.",
          180 - missing,
          missing);
    }
    boolean point = band == Band.SECOND;
    int whole = point ? 360 : 180;
    int missing = point ? 5 * dice.between(10, 32) : dice.between(25, 100);
    int first = point ? 5 * dice.between(14, 30) : dice.between(20, 60);
    return Problem.of(
        missing,
        point
            ? "Three angles meet at a point. Two are {0}° and {1}°. How many degrees is the third?"
            : "Two angles of a triangle are {0}° and {1}°. How many degrees is the third?",
        "The three angles add up to {2}°.",
        "All three make {2}°: {0} + {1} = {3}, and {2} − {3} = {4}.",
        first,
        whole - missing - first,
        whole,
        whole - missing,
        missing);
  }

  static Problem averages(Dice dice, Band band) {
    int middle = dice.between(8, 20);
    int[] gaps = {
      -dice.between(4, 7), -dice.between(1, 3), 0, dice.between(1, 3), dice.between(4, 12)
    };
    if (band == Band.THIRD) {
      // The mean is not the median too, or mixing the two up would pass for knowing them.
      gaps[2] = -dice.between(1, 3);
      gaps[4] = -(gaps[0] + gaps[1] + gaps[2] + gaps[3]);
    }
    List<Integer> numbers =
        new ArrayList<>(IntStream.of(gaps).mapToObj(gap -> middle + gap).toList());
    String ordered = listed(numbers);
    dice.shuffle(numbers);
    int range = gaps[4] - gaps[0];
    Object[] values = {
      listed(numbers), ordered, middle, middle + gaps[4], middle + gaps[0], range, 5 * middle
    };
    return switch (band) {
      case FIRST ->
          Problem.of(
              range,
              "What is the range of {0}?",
              "The range is the largest number minus the smallest.",
              "Largest minus smallest: {3} − {4} = {5}.",
              values);
      case SECOND ->
          Problem.of(
              middle,
              "What is the median of {0}?",
              "Put the numbers in order, and find the middle one.",
              "In order they are {1}, and the middle one is {2}.",
              values);
      case THIRD ->
          Problem.of(
              middle,
              "What is the mean of {0}?",
              "Add the numbers, then divide by how many there are.",
              "They add up to {6}, and {6} ÷ 5 = {2}.",
              values);
    };
  }

  static Problem pythagoras(Dice dice, Band band) {
    Triple triple = dice.pick(TRIPLES.subList(0, band.pick(2, 3, 5)));
    int scale = dice.between(1, Math.max(2, band.pick(50, 50, 60) / triple.longest()));
    boolean swap = dice.oneIn(2);
    int known = scale * (swap ? triple.middle() : triple.shortest());
    int other = scale * (swap ? triple.shortest() : triple.middle());
    int longest = scale * triple.longest();
    Object[] values = {known, other, longest, known * known, other * other, longest * longest};
    if (band == Band.FIRST || (band == Band.THIRD && dice.oneIn(2))) {
      return Problem.of(
          longest,
          "The short sides of a right-angled triangle are {0} cm and {1} cm. How many cm is the hypotenuse?",
          "Square both sides, add, and take the square root.",
          "{0}² + {1}² = {3} + {4} = {5}, and √{5} = {2}.",
          values);
    }
    return Problem.of(
        other,
        "A right-angled triangle has a hypotenuse of {2} cm and a side of {0} cm. How many cm is the third side?",
        "Square both, subtract the smaller, and take the square root.",
        "{2}² − {0}² = {5} − {3} = {4}, and √{4} = {1}.",
        values);
  }

  private static String listed(List<Integer> numbers) {
    return numbers.stream().map(String::valueOf).collect(joining(", "));
  }
}

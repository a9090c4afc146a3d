package cabinet.games.calcula.maths;

import static java.util.stream.Collectors.joining;

import cabinet.api.Dice;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** The geometry and data strand: units, shapes, angles, averages and Pythagoras. */
final class Measuring {
  private record Unit(Noun large, Noun small, int ratio) {}

  private record Triple(int shortest, int middle, int longest) {}

  private static final List<Unit> EVERYDAY_UNITS =
      List.of(
          new Unit(Noun.METRE, Noun.CENTIMETRE, 100),
          new Unit(Noun.CENTIMETRE, Noun.MILLIMETRE, 10),
          new Unit(Noun.HOUR, Noun.MINUTE, 60),
          new Unit(Noun.WEEK, Noun.DAY, 7));
  private static final List<Unit> LARGER_UNITS =
      List.of(
          new Unit(Noun.KILOGRAM, Noun.GRAM, 1000),
          new Unit(Noun.LITRE, Noun.MILLILITRE, 1000),
          new Unit(Noun.MINUTE, Noun.SECOND, 60),
          new Unit(Noun.METRE, Noun.CENTIMETRE, 100));
  private static final List<Triple> TRIPLES =
      List.of(
          new Triple(3, 4, 5),
          new Triple(5, 12, 13),
          new Triple(8, 15, 17),
          new Triple(7, 24, 25),
          new Triple(20, 21, 29));

  private Measuring() {}

  static GeneratedProblem units(Dice dice, Band band) {
    if (band == Band.FIRST) {
      int paid = dice.pick(List.of(20, 50, 100));
      int change = paid == 20 ? dice.between(2, 18) : 5 * dice.between(1, paid / 5 - 1);
      Noun goods = dice.pick(List.of(Noun.BUN, Noun.PLUM, Noun.STICKER, Noun.MARBLE));
      return GeneratedProblem.of(
          change,
          Stem.CHANGE.of(goods, paid - change, paid),
          "Count on from {1} up to {2}.",
          "What you paid, less what it costs: {2} − {1} = {3}.",
          goods,
          paid - change,
          paid,
          change);
    }
    Unit unit = dice.pick(band == Band.SECOND ? EVERYDAY_UNITS : LARGER_UNITS);
    int count = dice.between(2, 9);
    int extra = band == Band.SECOND ? 0 : unit.ratio() / 20 * dice.between(1, 19);
    return GeneratedProblem.of(
        count * unit.ratio() + extra,
        extra == 0
            ? Stem.UNITS.of(unit.small(), count, unit.large())
            : Stem.MIXED_UNITS.of(unit.small(), count, unit.large(), extra),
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

  static GeneratedProblem shapes(Dice dice, Band band) {
    int width = dice.between(2, band.pick(8, 9, 5));
    int length = dice.between(width + 1, band.pick(12, 12, 8));
    int height = dice.between(2, 5);
    Object[] values = {
      length, width, height, 2 * (length + width), length * width, length * width * height
    };
    return switch (band) {
      case FIRST ->
          GeneratedProblem.of(
              2 * (length + width),
              Stem.PERIMETER.of(length, width),
              "The perimeter is the way round the edge. Add all four sides.",
              "All four sides: {0} + {1} + {0} + {1} = {3}.",
              values);
      case SECOND ->
          GeneratedProblem.of(
              length * width,
              Stem.AREA.of(length, width),
              "Picture {1} rows of {0} squares.",
              "Area is length times width: {0} × {1} = {4}.",
              values);
      case THIRD ->
          GeneratedProblem.of(
              length * width * height,
              Stem.VOLUME.of(length, width, height),
              "Count the cubes in the bottom layer. There are {2} layers.",
              "One layer is {0} × {1} = {4}, and {2} layers are {4} × {2} = {5}.",
              values);
    };
  }

  static GeneratedProblem angles(Dice dice, Band band) {
    if (band == Band.FIRST) {
      int missing = 5 * dice.between(3, 33);
      return GeneratedProblem.of(
          missing,
          Stem.ANGLES_ON_LINE.of(180 - missing),
          "Angles on a straight line add up to 180°.",
          "A straight line is 180°, and 180 − {0} = {1}.",
          180 - missing,
          missing);
    }
    boolean point = band == Band.SECOND;
    int whole = point ? 360 : 180;
    int missing = point ? 5 * dice.between(10, 32) : dice.between(25, 100);
    int first = point ? 5 * dice.between(14, 30) : dice.between(20, 60);
    return GeneratedProblem.of(
        missing,
        point
            ? Stem.ANGLES_AT_POINT.of(first, whole - missing - first)
            : Stem.ANGLES_IN_TRIANGLE.of(first, whole - missing - first),
        "The three angles add up to {2}°.",
        "All three make {2}°: {0} + {1} = {3}, and {2} − {3} = {4}.",
        first,
        whole - missing - first,
        whole,
        whole - missing,
        missing);
  }

  static GeneratedProblem averages(Dice dice, Band band) {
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
          GeneratedProblem.of(
              range,
              Stem.RANGE.of(listed(numbers)),
              "The range is the largest number minus the smallest.",
              "Largest minus smallest: {3} − {4} = {5}.",
              values);
      case SECOND ->
          GeneratedProblem.of(
              middle,
              Stem.MEDIAN.of(listed(numbers)),
              "Put the numbers in order, and find the middle one.",
              "In order they are {1}, and the middle one is {2}.",
              values);
      case THIRD ->
          GeneratedProblem.of(
              middle,
              Stem.MEAN.of(listed(numbers)),
              "Add the numbers, then divide by how many there are.",
              "They add up to {6}, and {6} ÷ 5 = {2}.",
              values);
    };
  }

  static GeneratedProblem pythagoras(Dice dice, Band band) {
    Triple triple = dice.pick(TRIPLES.subList(0, band.pick(2, 3, 5)));
    int scale = dice.between(1, Math.max(2, band.pick(50, 50, 60) / triple.longest()));
    boolean swap = dice.oneIn(2);
    int known = scale * (swap ? triple.middle() : triple.shortest());
    int other = scale * (swap ? triple.shortest() : triple.middle());
    int longest = scale * triple.longest();
    Object[] values = {known, other, longest, known * known, other * other, longest * longest};
    if (band == Band.FIRST || (band == Band.THIRD && dice.oneIn(2))) {
      return GeneratedProblem.of(
          longest,
          Stem.HYPOTENUSE.of(known, other),
          "Square both sides, add, and take the square root.",
          "{0}² + {1}² = {3} + {4} = {5}, and √{5} = {2}.",
          values);
    }
    return GeneratedProblem.of(
        other,
        Stem.SHORT_SIDE.of(longest, known),
        "Square both, subtract the smaller, and take the square root.",
        "{2}² − {0}² = {5} − {3} = {4}, and √{4} = {1}.",
        values);
  }

  private static String listed(List<Integer> numbers) {
    return numbers.stream().map(String::valueOf).collect(joining(", "));
  }
}

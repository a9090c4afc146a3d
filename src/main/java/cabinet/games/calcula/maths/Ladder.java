package cabinet.games.calcula.maths;

import static cabinet.games.calcula.maths.Strand.ALGEBRA;
import static cabinet.games.calcula.maths.Strand.FRACTIONS;
import static cabinet.games.calcula.maths.Strand.GEOMETRY;
import static cabinet.games.calcula.maths.Strand.MULTIPLYING;
import static cabinet.games.calcula.maths.Strand.NUMBER;

import cabinet.api.Refusal;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The skills, in the order in which schools teach them. Their numbers never change. */
public final class Ladder {
  public static final List<Skill> SKILLS =
      List.of(
          new Skill(1, 6, NUMBER, "Adding within 10", Counting::addWithinTen),
          new Skill(2, 6, NUMBER, "Subtracting within 10", Counting::subtractWithinTen),
          new Skill(3, 6, NUMBER, "Missing numbers to 20", Counting::bonds),
          new Skill(4, 7, MULTIPLYING, "Doubles and halves", Multiplying::doubles),
          new Skill(5, 7, NUMBER, "Place value", Counting::placeValue),
          new Skill(6, 7, NUMBER, "Adding and subtracting to 100", Counting::withinHundred),
          new Skill(7, 7, MULTIPLYING, "The 2, 5 and 10 tables", Multiplying::firstTables),
          new Skill(8, 8, MULTIPLYING, "The 3, 4 and 8 tables", Multiplying::nextTables),
          new Skill(9, 8, NUMBER, "Adding and subtracting to 1000", Counting::withinThousand),
          new Skill(10, 8, GEOMETRY, "Money, time and metric units", Measuring::units),
          new Skill(11, 9, MULTIPLYING, "All tables to 12", Multiplying::allTables),
          new Skill(12, 9, MULTIPLYING, "Division and remainders", Multiplying::division),
          new Skill(13, 9, NUMBER, "Rounding", Counting::rounding),
          new Skill(14, 9, FRACTIONS, "Fractions", Sharing::fractions),
          new Skill(15, 9, GEOMETRY, "Perimeter, area and volume", Measuring::shapes),
          new Skill(16, 10, MULTIPLYING, "Long multiplying and dividing", Multiplying::longhand),
          new Skill(17, 10, MULTIPLYING, "Factors, multiples and primes", Multiplying::factors),
          new Skill(18, 10, GEOMETRY, "Angles", Measuring::angles),
          new Skill(19, 11, ALGEBRA, "Order of operations", Algebra::order),
          new Skill(20, 11, FRACTIONS, "Percentages", Sharing::percentages),
          new Skill(21, 11, GEOMETRY, "Mean, median and range", Measuring::averages),
          new Skill(22, 12, NUMBER, "Negative numbers", Counting::negatives),
          new Skill(23, 12, MULTIPLYING, "Powers and roots", Multiplying::powers),
          new Skill(24, 12, FRACTIONS, "Ratio and proportion", Sharing::ratios),
          new Skill(25, 12, ALGEBRA, "Substitution and equations", Algebra::equations),
          new Skill(26, 13, ALGEBRA, "Sequences", Algebra::sequences),
          new Skill(27, 13, ALGEBRA, "Brackets and both sides", Algebra::brackets),
          new Skill(28, 14, GEOMETRY, "Pythagoras", Measuring::pythagoras),
          new Skill(29, 15, ALGEBRA, "Simultaneous equations", Algebra::simultaneous),
          new Skill(30, 15, ALGEBRA, "Quadratics", Algebra::quadratics));

  private static final Pattern SPAN = Pattern.compile("([0-9]{1,4})(?:-([0-9]{1,4}))?");

  private Ladder() {}

  public static Skill skill(int number) {
    return SKILLS.get(number - 1);
  }

  /** The skill that a record names, unless that is a teacher's own topic. */
  public static Optional<Skill> withId(String id) {
    return SKILLS.stream().filter(skill -> skill.id().equals(id)).findFirst();
  }

  /** The skill with the given number or title. */
  public static Optional<Skill> find(String name) {
    return withId(name)
        .or(() ->
            SKILLS.stream().filter(skill -> skill.title().equalsIgnoreCase(name)).findFirst());
  }

  /** The numbers in a list such as {@code 1,4,7-9}, in order, each once. */
  public static List<Integer> numbers(String list) {
    Set<Integer> numbers = new TreeSet<>();
    for (String part : list.strip().replaceAll(" *[-–] *", "-").split("[,; ]+", -1)) {
      Matcher span = SPAN.matcher(part);
      int first = span.matches() ? Integer.parseInt(span.group(1)) : 0;
      int last = first > 0 && span.group(2) != null ? Integer.parseInt(span.group(2)) : first;
      if (first < 1 || last < first || last > SKILLS.size()) {
        throw new Refusal(
            "skills takes numbers from 1 to "
                + SKILLS.size()
                + ", such as 1,4,7-9, not '"
                + list
                + "'.");
      }
      IntStream.rangeClosed(first, last).forEach(numbers::add);
    }
    return List.copyOf(numbers);
  }
}

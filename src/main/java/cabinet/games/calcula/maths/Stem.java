package cabinet.games.calcula.maths;

/**
 * The words of each question that has any. The rules know a stem only by its name, so it may be
 * reworded at will. Each is filled with numbers, formulas and {@link Noun}s.
 */
public enum Stem {
  MORE("What is {0} more than {1}?"),
  LESS("What is {0} less than {1}?"),
  DIGIT_WORTH("What is the {0} worth in {1}?"),
  ROUND("Round {0} to the nearest {1}. (Halfway rounds up.)"),
  DOUBLE("What is double {0}?"),
  HALF("What is half of {0}?"),
  REMAINDER("What is the remainder when {0} is divided by {1}?"),
  COMMON_FACTOR("What is the highest common factor of {0} and {1}?"),
  COMMON_MULTIPLE("What is the lowest common multiple of {0} and {1}?"),
  NEXT_MULTIPLE("What is the first multiple of {0} after {1}?"),
  FACTOR_COUNT("How many factors does {0} have?"),
  NEXT_PRIME("What is the first prime number after {0}?"),
  CUBE_ROOT("What is the cube root of {0}?"),
  POWER("What is {0} to the power of {1}?"),
  FRACTION("What is {0}/{1} of {2}?"),
  PERCENTAGE("What is {0}% of {1}?"),
  COST("{0} {1} cost {2} coins. How many coins do {3} {1} cost?"),
  SHARE("Share {0} {1} in the ratio {2} : {3}. How many are in the larger share?"),
  CHANGE("A {0} costs {1} cents. You pay {2} cents. How many cents is your change?"),
  UNITS("How many {0}s are in {1} {2}s?"),
  MIXED_UNITS("How many {0}s are in {1} {2}s and {3} {0}s?"),
  PERIMETER("A rectangle is {0} cm long and {1} cm wide. What is its perimeter in cm?"),
  AREA("A rectangle is {0} cm long and {1} cm wide. What is its area in cm²?"),
  VOLUME("A box is {0} cm long, {1} cm wide and {2} cm high. What is its volume in cm³?"),
  ANGLES_ON_LINE("Two angles make a straight line. One is {0}°. How many degrees is the other?"),
  ANGLES_AT_POINT(
      "Three angles meet at a point. Two are {0}° and {1}°. How many degrees is the third?"),
  ANGLES_IN_TRIANGLE("Two angles of a triangle are {0}° and {1}°. How many degrees is the third?"),
  RANGE("What is the range of {0}?"),
  MEDIAN("What is the median of {0}?"),
  MEAN("What is the mean of {0}?"),
  HYPOTENUSE(
      "The short sides of a right-angled triangle are {0} cm and {1} cm. How many cm is the hypotenuse?"),
  SHORT_SIDE(
      "A right-angled triangle has a hypotenuse of {0} cm and a side of {1} cm. How many cm is the third side?"),
  SUBSTITUTE("If n = {0}, what is {1}?"),
  SOLVE("{0}. What is n?"),
  SOLVE_PAIR("{0} and {1}. What is a?"),
  LARGER_ROOT("{0}. What is the larger value of n?"),
  NEXT_TERM("What comes next: {0}, ...?"),
  NTH_TERM("A sequence begins {0}. What is term number {1}?"),
  TERM_NUMBER("A sequence begins {0}. Which term number is {1}?");

  private final String template;

  Stem(String template) {
    this.template = template;
  }

  public String template() {
    return template;
  }

  public QuestionText of(Object... values) {
    StringBuilder id = new StringBuilder(name());
    for (Object value : values) {
      id.append('|').append(value instanceof Noun noun ? noun.name() : Notation.show(value));
    }
    return new QuestionText(id.toString(), Notation.fill(template, values));
  }
}

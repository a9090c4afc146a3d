package cabinet.games.calcula.maths;

/** A line of skills that build on each other. A pupil stands on one rung of each. */
public enum Strand {
  NUMBER("Number"),
  MULTIPLYING("Multiplying"),
  FRACTIONS("Fractions"),
  GEOMETRY("Geometry and data"),
  ALGEBRA("Algebra");

  private final String title;

  Strand(String title) {
    this.title = title;
  }

  public String title() {
    return title;
  }
}

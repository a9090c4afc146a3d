package cabinet.games.calcula.maths;

import java.util.List;

/** The three sizes that each skill's questions come in. */
public enum Band {
  FIRST,
  SECOND,
  THIRD;

  public static final List<Band> ALL = List.of(values());

  public static Band of(int number) {
    return ALL.get(Math.clamp(number, 1, ALL.size()) - 1);
  }

  public int number() {
    return pick(1, 2, 3);
  }

  /** Whichever of three values belongs to this band. */
  <T> T pick(T first, T second, T third) {
    return switch (this) {
      case FIRST -> first;
      case SECOND -> second;
      case THIRD -> third;
    };
  }
}

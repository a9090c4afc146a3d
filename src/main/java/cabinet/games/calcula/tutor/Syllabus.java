package cabinet.games.calcula.tutor;

import cabinet.games.calcula.maths.Ladder;
import java.util.List;
import java.util.Map;

/** What a teacher wants asked. With no skills and no cards, the whole ladder is open. */
public record Syllabus(List<Integer> skills, Deck deck) {
  /** The word that lifts a pin. */
  private static final String ALL = "all";

  /** From a list of skills as it is typed, and a run's files. */
  public static Syllabus of(String skills, Map<String, String> files) {
    return new Syllabus(
        skills.isBlank() || skills.equalsIgnoreCase(ALL) ? List.of() : Ladder.numbers(skills),
        Deck.of(files.getOrDefault(Deck.FILE, "")));
  }
}

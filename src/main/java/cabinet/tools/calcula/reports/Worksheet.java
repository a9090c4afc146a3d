package cabinet.tools.calcula.reports;

import cabinet.api.Dice;
import cabinet.games.calcula.maths.Band;
import cabinet.games.calcula.maths.Notation;
import cabinet.games.calcula.maths.Problem;
import cabinet.games.calcula.maths.Skill;
import cabinet.tools.calcula.Spreadsheet;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Questions for paper, skill by skill and from easy to hard, with an answer key. */
public record Worksheet(long seed, List<Exercise> exercises) {
  public static final int MOST_QUESTIONS = 100_000;

  /** After so many repeats in a row, a band is taken to have nothing new left. */
  private static final int PATIENCE = 40;

  /** One numbered question. */
  public record Exercise(int number, Skill skill, Problem problem) {}

  /** So many questions in all, shared evenly among the skills and their bands. */
  public static Worksheet of(List<Skill> skills, int count, long seed) {
    Dice dice = new Dice(seed);
    Set<String> asked = new HashSet<>();
    List<Exercise> exercises = new ArrayList<>();
    int bands = Band.ALL.size();
    for (int i = 0; i < count; i++) {
      int rung = (int) ((2L * i + 1) * skills.size() * bands / (2L * count));
      Skill skill = skills.get(rung / bands);
      Band band = Band.ALL.get(rung % bands);
      Problem problem = skill.problem(dice, band);
      for (int tries = 0; !asked.add(problem.text()) && tries < PATIENCE; tries++) {
        problem = skill.problem(dice, band);
      }
      exercises.add(new Exercise(i + 1, skill, problem));
    }
    return new Worksheet(seed, exercises);
  }

  /** The key follows a form feed, so that it prints on a page of its own. */
  public String text() {
    StringBuilder text =
        new StringBuilder(
            "Calcula worksheet " + seed + "\n\nName: ____________________   Date: __________\n");
    bySkill()
        .forEach((skill, group) -> {
          text.append('\n').append(skill.title()).append("\n\n");
          group.forEach(each ->
              text.append(label(each)).append(each.problem().text()).append("   ________\n\n"));
        });
    text.append("\f\nAnswer key for worksheet ").append(seed).append("\n\n");
    for (Exercise each : exercises) {
      text.append(label(each))
          .append(
              String.format(
                  Locale.ROOT,
                  "%-7s %s\n",
                  Notation.number(each.problem().answer()),
                  each.problem().working()));
    }
    return text.toString();
  }

  /**
   * In ASCII, which every spreadsheet opens unharmed. The game reads it back as a question file.
   */
  public String csv() {
    List<List<Object>> rows = new ArrayList<>();
    rows.add(List.of("question", "answer", "skill", "hint", "working"));
    for (Exercise each : exercises) {
      Problem problem = each.problem();
      rows.add(
          List.of(
              Notation.ascii(problem.text()),
              problem.answer(),
              each.skill().number(),
              Notation.ascii(problem.hint()),
              Notation.ascii(problem.working())));
    }
    return Spreadsheet.write(rows);
  }

  public String html() {
    return Templates.render("worksheet.jte", this);
  }

  public Map<Skill, List<Exercise>> bySkill() {
    return exercises.stream()
        .collect(Collectors.groupingBy(Exercise::skill, LinkedHashMap::new, Collectors.toList()));
  }

  private static String label(Exercise exercise) {
    return String.format(Locale.ROOT, "%3d.  ", exercise.number());
  }
}

package cabinet.tools.calcula.reports;

import cabinet.games.calcula.maths.Ladder;
import cabinet.games.calcula.tutor.Mastery;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The report as a web page: a heat map of the class, and then each pupil's progress and skills. */
public record ReportPage(List<PupilReport> reports, LocalDate today) {
  public String html() {
    return Templates.render("report.jte", this);
  }

  public long answers() {
    return reports.stream().mapToLong(PupilReport::attempts).sum();
  }

  /** A pupil's row of the heat map: a cell for each of the ladder's skills. */
  public static List<Optional<PupilReport.Topic>> heatRow(PupilReport report) {
    Map<String, PupilReport.Topic> topics = new HashMap<>();
    report.topics().forEach(topic -> topics.put(topic.number(), topic));
    return Ladder.SKILLS.stream()
        .map(skill -> Optional.ofNullable(topics.get(skill.id())))
        .toList();
  }

  /** A miss or two is the staircase at work, and no cause for a flag. */
  public static boolean isShaky(PupilReport.AnswerCount count) {
    return count.attempts() >= 5 && count.percent() < 60;
  }

  public static String styleOf(Mastery level) {
    return level.word().replace(" ", "");
  }

  /** So that the map can be read without telling its colours apart. */
  public static String signOf(Mastery level) {
    return switch (level) {
      case NOT_STARTED -> "";
      case BAND_1 -> "1";
      case BAND_2 -> "2";
      case BAND_3 -> "3";
      case CLEARED -> "✓";
      case MASTERED -> "★";
    };
  }
}

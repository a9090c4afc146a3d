package cabinet.tools.calcula.reports;

import java.time.LocalDate;
import java.util.List;
import java.util.function.ToIntFunction;

/** The geometry of a pupil's two charts: each day's answers, and the skills cleared so far. */
public final class ProgressChart {
  public static final int WIDTH = 400;
  public static final int HEIGHT = 80;

  /** A few days are drawn as the start of a fortnight, so that one bar does not fill the chart. */
  private static final int SHORTEST_SPAN = 14;

  private final List<PupilReport.Day> days;
  private final long first;
  private final long span;

  public ProgressChart(List<PupilReport.Day> days) {
    this.days = days;
    first = days.getFirst().day();
    span = Math.max(SHORTEST_SPAN, days.getLast().day() - first + 1);
  }

  public LocalDate firstDay() {
    return LocalDate.ofEpochDay(first);
  }

  public LocalDate lastDay() {
    return LocalDate.ofEpochDay(first + span - 1);
  }

  public long mostAnswers() {
    return days.stream().mapToLong(day -> day.count().attempts()).max().orElseThrow();
  }

  public long mostCleared() {
    return Math.max(5, days.getLast().cleared());
  }

  /** An SVG path with a bar for each day. */
  public String bars(ToIntFunction<PupilReport.AnswerCount> height) {
    long top = mostAnswers();
    long width = Math.max(1, WIDTH * 4 / 5 / span);
    StringBuilder path = new StringBuilder();
    for (PupilReport.Day day : days) {
      path.append('M').append(x(day.day())).append(' ').append(HEIGHT);
      path.append('V').append(y(height.applyAsInt(day.count()), top));
      path.append('h').append(width).append('V').append(HEIGHT);
    }
    return path.toString();
  }

  /** An SVG path that steps up as skills are cleared. */
  public String growth() {
    StringBuilder path = new StringBuilder("M0 " + HEIGHT);
    for (PupilReport.Day day : days) {
      path.append('H').append(x(day.day())).append('V').append(y(day.cleared(), mostCleared()));
    }
    return path.append('H')
        .append(x(days.getLast().day() + 1))
        .append('V')
        .append(HEIGHT)
        .toString();
  }

  private long x(long day) {
    return (day - first) * WIDTH / span;
  }

  private static long y(long value, long top) {
    return HEIGHT - value * HEIGHT / top;
  }
}

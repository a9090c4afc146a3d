package cabinet.tools.calcula.reports;

import java.time.LocalDate;
import java.util.List;

/** A pupil's progress over time: each day's answers, and beside that the skills cleared so far. */
final class ProgressChart {
  private static final int WIDTH = 400;
  private static final int HEIGHT = 80;

  /** A few days are drawn as the start of a fortnight, so that one bar does not fill the chart. */
  private static final int SHORTEST_SPAN = 14;

  private final List<ReportCard.Day> days;
  private final long first;
  private final long span;

  ProgressChart(List<ReportCard.Day> days) {
    this.days = days;
    first = days.getFirst().day();
    span = Math.max(SHORTEST_SPAN, days.getLast().day() - first + 1);
  }

  void drawOn(Html html) {
    long busiest = days.stream().mapToLong(day -> day.count().attempts()).max().orElseThrow();
    long mostCleared = Math.max(5, days.getLast().cleared());
    StringBuilder all = new StringBuilder();
    StringBuilder right = new StringBuilder();
    StringBuilder cleared = new StringBuilder("M0 " + HEIGHT);
    for (ReportCard.Day day : days) {
      bar(all, day, y(day.count().attempts(), busiest));
      bar(right, day, y(day.count().right(), busiest));
      cleared.append('H').append(x(day.day())).append('V').append(y(day.cleared(), mostCleared));
    }
    cleared.append('H').append(x(days.getLast().day() + 1)).append('V').append(HEIGHT);
    html.add(
        "<div class=charts><figure><figcaption>Answers each day: <b class=right>right</b> and <b class=wrong>missed</b></figcaption>");
    axes(html, busiest);
    html.add(
        "<path class=wrong d='{0}'/><path class=right d='{1}'/></svg></figure>",
        all.toString(), right.toString());
    html.add("<figure><figcaption>Skills cleared over time</figcaption>");
    axes(html, mostCleared);
    html.add("<path class=growth d='{0}'/></svg></figure></div>\n", cleared.toString());
  }

  private void axes(Html html, long top) {
    html.add(
        "<svg role=img viewBox='-30 -8 440 106'><path class=axis d='M0 0H{0}M0 {1}H{0}'/>"
            + "<text class=end x=-6 y=4>{2}</text><text class=end x=-6 y={1}>0</text>"
            + "<text y=94>{3}</text><text class=end x={0} y=94>{4}</text>",
        WIDTH, HEIGHT, top, LocalDate.ofEpochDay(first), LocalDate.ofEpochDay(first + span - 1));
  }

  private void bar(StringBuilder path, ReportCard.Day day, long top) {
    long width = Math.max(1, WIDTH * 4 / 5 / span);
    path.append('M').append(x(day.day())).append(' ').append(HEIGHT).append('V').append(top);
    path.append('h').append(width).append('V').append(HEIGHT);
  }

  private long x(long day) {
    return (day - first) * WIDTH / span;
  }

  private static long y(long value, long top) {
    return HEIGHT - value * HEIGHT / top;
  }
}

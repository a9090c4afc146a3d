package cabinet.tools.calcula.reports;

import cabinet.games.calcula.maths.Ladder;
import cabinet.games.calcula.maths.Notation;
import cabinet.games.calcula.maths.Skill;
import cabinet.games.calcula.tutor.Learner;
import cabinet.games.calcula.tutor.Mastery;
import cabinet.learning.PupilStore;
import cabinet.learning.model.Mark;
import cabinet.learning.model.Pupil;
import cabinet.tools.calcula.Spreadsheet;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * All that a report says of one pupil. Every figure counts first attempts only.
 *
 * @param topics the ladder's skills in order, and then a teacher's own
 * @param days each day of practice, the earliest first
 */
public record PupilReport(Pupil pupil, List<Topic> topics, List<Day> days) {
  static final int MISSES_SHOWN = 3;

  /** Some answers, counted. */
  public static final class AnswerCount {
    private int attempts;
    private int right;
    private int hints;
    private long lastDay = Long.MIN_VALUE;

    private void add(Mark mark) {
      attempts++;
      right += mark.right() ? 1 : 0;
      hints += mark.hinted() ? 1 : 0;
      lastDay = Math.max(lastDay, mark.day());
    }

    public int attempts() {
      return attempts;
    }

    public int right() {
      return right;
    }

    public int hints() {
      return hints;
    }

    public long percent() {
      return Math.round(100.0 * right / attempts);
    }

    public LocalDate lastPractised() {
      return LocalDate.ofEpochDay(lastDay);
    }
  }

  /**
   * How a pupil does at one skill.
   *
   * @param skill empty for a topic of a teacher's own
   */
  public record Topic(
      Optional<Skill> skill,
      String title,
      AnswerCount count,
      Mastery level,
      List<PupilStore.Miss> misses) {
    public String number() {
      return skill.map(Skill::id).orElse("");
    }

    /** A teacher's own questions move no level, whatever they are filed under. */
    public String levelWord() {
      return level == Mastery.NOT_STARTED ? "own questions" : level.word();
    }
  }

  /** One day's answers, and how many skills had been cleared by its end. */
  public record Day(long day, AnswerCount count, long cleared) {}

  public static PupilReport of(Pupil pupil, PupilStore pupils) {
    Learner learner = new Learner(pupil.age());
    Map<String, AnswerCount> bySkill = new HashMap<>();
    List<Mark> marks = pupils.marks(pupil);
    SortedMap<Long, Day> days = new TreeMap<>();
    Map<Long, AnswerCount> counts = new HashMap<>();
    for (int i = 0; i < marks.size(); i++) {
      Mark mark = marks.get(i);
      learner.note(mark);
      bySkill.computeIfAbsent(mark.skill(), _ -> new AnswerCount()).add(mark);
      AnswerCount today = counts.computeIfAbsent(mark.day(), _ -> new AnswerCount());
      today.add(mark);
      if (i + 1 == marks.size() || marks.get(i + 1).day() != mark.day()) {
        days.put(mark.day(), new Day(mark.day(), today, learner.cleared()));
      }
    }
    return new PupilReport(
        pupil, topics(bySkill, learner, pupils.misses(pupil)), List.copyOf(days.values()));
  }

  private static List<Topic> topics(
      Map<String, AnswerCount> bySkill, Learner learner, List<PupilStore.Miss> misses) {
    Map<String, List<PupilStore.Miss>> missed =
        misses.stream().collect(Collectors.groupingBy(PupilStore.Miss::skill));
    List<Topic> topics = new ArrayList<>();
    bySkill.forEach((name, count) -> {
      Optional<Skill> skill = Ladder.find(name);
      topics.add(
          new Topic(
              skill,
              skill.map(Skill::title).orElse(name),
              count,
              skill.map(learner::level).orElse(Mastery.NOT_STARTED),
              missed.getOrDefault(name, List.of()).stream().limit(MISSES_SHOWN).toList()));
    });
    topics.sort(
        Comparator.comparing(
                (Topic topic) -> topic.skill().map(Skill::number).orElse(Integer.MAX_VALUE))
            .thenComparing(Topic::title));
    return topics;
  }

  public int attempts() {
    return topics.stream().mapToInt(topic -> topic.count().attempts()).sum();
  }

  /** The share of first attempts that were right, if there were any. */
  public String percent() {
    int right = topics.stream().mapToInt(topic -> topic.count().right()).sum();
    return topics.isEmpty() ? "" : Math.round(100.0 * right / attempts()) + "%";
  }

  public String lastPractised() {
    return days.isEmpty() ? "never" : days.getLast().count().lastPractised().toString();
  }

  public long cleared() {
    return days.isEmpty() ? 0 : days.getLast().cleared();
  }

  /** A row for each pupil and topic. Sums are in ASCII, which every spreadsheet opens unharmed. */
  public static String csv(List<PupilReport> reports) {
    List<Object> header =
        new ArrayList<>(
            List.of(
                "pupil",
                "skill",
                "topic",
                "attempts",
                "right",
                "first_try_percent",
                "hints",
                "level",
                "last_practised"));
    for (int n = 1; n <= MISSES_SHOWN; n++) {
      header.addAll(List.of("most_missed_" + n, "answer_" + n, "misses_" + n));
    }
    List<List<Object>> rows = new ArrayList<>(List.of(header));
    for (PupilReport report : reports) {
      for (Topic topic : report.topics()) {
        AnswerCount count = topic.count();
        List<Object> row =
            new ArrayList<>(
                List.of(
                    report.pupil().name(),
                    topic.number(),
                    topic.title(),
                    count.attempts(),
                    count.right(),
                    count.percent(),
                    count.hints(),
                    topic.levelWord(),
                    count.lastPractised()));
        topic
            .misses()
            .forEach(miss ->
                row.addAll(
                    List.of(Notation.ascii(miss.question()), miss.expected(), miss.times())));
        row.addAll(Collections.nCopies(header.size() - row.size(), ""));
        rows.add(row);
      }
    }
    return Spreadsheet.write(rows);
  }
}

package cabinet.tools.calcula.reports;

import cabinet.api.Text;
import cabinet.games.calcula.maths.Ladder;
import cabinet.games.calcula.tutor.Level;
import cabinet.learning.PupilStore;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The report as a web page: a heat map of the class, and then each pupil's progress and skills. */
public final class ReportPage {
  private final Html html = new Html("Calcula report");

  private ReportPage() {}

  public static String of(List<ReportCard> cards, LocalDate today) {
    ReportPage page = new ReportPage();
    page.html.add(
        "<h1>Calcula report</h1><p class=note>{0} · {1} · {2}. Only first attempts count.</p>\n",
        today,
        Text.count(cards.size(), "pupil"),
        Text.count(cards.stream().mapToLong(ReportCard::attempts).sum(), "answer"));
    page.heatMap(cards);
    for (int i = 0; i < cards.size(); i++) {
      page.section(i, cards.get(i));
    }
    return page.html.finish();
  }

  private void heatMap(List<ReportCard> cards) {
    html.add("<h2>Mastery</h2><p class=key>");
    for (Level level : Level.values()) {
      html.add(
          "<span class='chip {0}'>{1}</span>{2} ", styleOf(level), signOf(level), level.word());
    }
    html.add("<span class='chip shaky'></span>under 60% right</p>\n");
    html.add("<div class=wide><table class=heat><thead><tr><th>Pupil");
    Ladder.SKILLS.forEach(skill ->
        html.add("<th class=skill><span><b>{0}</b> {1}</span>", skill.number(), skill.title()));
    html.add("<tbody>\n");
    for (int i = 0; i < cards.size(); i++) {
      ReportCard card = cards.get(i);
      html.add("<tr><th><a href='#pupil{0}'>{1}</a>", i, card.pupil().name());
      Map<String, ReportCard.Topic> topics = new HashMap<>();
      card.topics().forEach(topic -> topics.put(topic.number(), topic));
      Ladder.SKILLS.forEach(skill -> heatCell(topics.get(skill.id())));
      html.add("\n");
    }
    html.add("</table></div>\n");
  }

  private void heatCell(ReportCard.@Nullable Topic topic) {
    if (topic == null) {
      html.add("<td class={0}>", styleOf(Level.NOT_STARTED));
      return;
    }
    ReportCard.Count count = topic.count();
    html.add(
        "<td class='{0}{1}' title='{2}: {3}, {4}% of {5} right'>{6}",
        styleOf(topic.level()),
        isShaky(count) ? " shaky" : "",
        topic.title(),
        topic.levelWord(),
        count.percent(),
        count.attempts(),
        signOf(topic.level()));
  }

  private void section(int index, ReportCard card) {
    html.add("<section id=pupil{0}><h2>{1}</h2>", index, card.pupil().name());
    if (card.topics().isEmpty()) {
      html.add("<p class=note>No answers yet.</p></section>\n");
      return;
    }
    html.add(
        "<p class=note>Joined at age {0} · {1} · {2} right first time · {3} cleared · last practised {4}</p>\n",
        card.pupil().age(),
        Text.count(card.attempts(), "answer"),
        card.percent(),
        Text.count(card.cleared(), "skill"),
        card.lastPractised());
    new ProgressChart(card.days()).drawOn(html);
    html.add(
        "<div class=wide><table class=skills><thead><tr><th>Skill<th>Level<th class=n>Attempts<th class=n>First try"
            + "<th class=n>Hints<th>Last practised<th>Most missed<tbody>\n");
    card.topics().forEach(this::topicRow);
    html.add("</table></div></section>\n");
  }

  private void topicRow(ReportCard.Topic topic) {
    ReportCard.Count count = topic.count();
    html.add(
        "<tr><td><b>{0}</b> {1}<td class=tight><span class='chip {2}'>{3}</span>{4}<td class=n>{5}<td class='n{6}'>{7}%"
            + "<td class=n>{8}<td class=tight>{9}<td>",
        topic.number(),
        topic.title(),
        styleOf(topic.level()),
        signOf(topic.level()),
        topic.levelWord(),
        count.attempts(),
        isShaky(count) ? " low" : "",
        count.percent(),
        count.hints(),
        count.lastPractised());
    for (PupilStore.Miss miss : topic.misses()) {
      html.add(
          "<div>{0} <small>answer</small> <b>{1}</b><small>{2}</small></div>",
          miss.question(),
          miss.expected(),
          miss.times() > 1 ? ", missed " + miss.times() + " times" : "");
    }
    html.add("\n");
  }

  /** A miss or two is the staircase at work, and no cause for a flag. */
  private static boolean isShaky(ReportCard.Count count) {
    return count.attempts() >= 5 && count.percent() < 60;
  }

  private static String styleOf(Level level) {
    return level.word().replace(" ", "");
  }

  /** So that the map can be read without telling its colours apart. */
  private static String signOf(Level level) {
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

package cabinet.cli;

import cabinet.api.Pupil;
import cabinet.api.Refusal;
import cabinet.api.Text;
import cabinet.tools.calcula.ReportCard;
import cabinet.tools.calcula.ReportPage;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    description = "Show how each pupil does at each skill. Only first attempts count.",
    footer = {"", "Example:", "  cabinet calcula report --html > class.html"})
final class CalculaReportCommand implements Runnable {
  private record Entry(Pupil pupil, ReportCard.Topic topic) {}

  private final Cabinet cabinet;

  @Mixin PaperFormat format = new PaperFormat();

  @Option(names = "--pupil", paramLabel = "NAME", description = "Report on this pupil only.")
  @Nullable String pupil;

  CalculaReportCommand(Cabinet cabinet) {
    this.cabinet = cabinet;
  }

  @Override
  public void run() {
    List<ReportCard> cards = cards();
    if (cards.stream().allMatch(card -> card.topics().isEmpty())) {
      cabinet.tell("No question has been answered yet.");
    }
    format.print(
        cabinet.out(),
        () -> table(cards),
        () -> ReportCard.csv(cards),
        () -> ReportPage.of(cards, LocalDate.now(ZoneId.systemDefault())));
  }

  /**
   * On a host, the class is every player's pupils. Those who share a name are told apart by player.
   */
  private List<ReportCard> cards() {
    record Enrolled(Pupil pupil, long player) {}
    List<Enrolled> all =
        cabinet.store().roster().players().stream()
            .flatMap(player ->
                cabinet.store().register(player.id()).pupils().stream()
                    .map(each -> new Enrolled(each, player.id())))
            .filter(each ->
                pupil == null
                    || cabinet
                        .store()
                        .register(each.player())
                        .find(pupil)
                        .equals(Optional.of(each.pupil())))
            .sorted(Comparator.comparing(each -> Text.lower(each.pupil().name())))
            .toList();
    if (pupil != null && all.isEmpty()) {
      throw new Refusal("There is no pupil called '" + pupil + "'.");
    }
    Map<String, Long> namesakes =
        all.stream()
            .collect(
                Collectors.groupingBy(
                    each -> Text.lower(each.pupil().name()), Collectors.counting()));
    // One card is worked out while the next is being read.
    return all.parallelStream()
        .map(each -> {
          Pupil own = each.pupil();
          String name =
              own.name()
                  + (namesakes.getOrDefault(Text.lower(own.name()), 0L) > 1
                      ? " (player " + each.player() + ")"
                      : "");
          return ReportCard.of(
              new Pupil(own.key(), name, own.age()), cabinet.store().register(each.player()));
        })
        .toList();
  }

  private static String table(List<ReportCard> cards) {
    List<Entry> entries =
        cards.stream()
            .flatMap(card -> card.topics().stream().map(topic -> new Entry(card.pupil(), topic)))
            .toList();
    return entries.isEmpty()
        ? ""
        : TextTable.of(
            List.of(
                TextTable.words("PUPIL", entry -> entry.pupil().name()),
                TextTable.numbers("SKILL", entry -> entry.topic().number()),
                TextTable.words("TOPIC", entry -> entry.topic().title()),
                TextTable.numbers("ATTEMPTS", entry -> entry.topic().count().attempts()),
                TextTable.numbers("FIRST TRY", entry -> entry.topic().count().percent() + "%"),
                TextTable.numbers("HINTS", entry -> entry.topic().count().hints()),
                TextTable.words("LEVEL", entry -> entry.topic().levelWord()),
                TextTable.words(
                    "PRACTISED", entry -> entry.topic().count().lastPractised().toString()),
                TextTable.words("MOST MISSED", entry -> mostMissed(entry.topic()))),
            entries);
  }

  /** One question is all that a line has room for. The CSV and the page give three. */
  private static String mostMissed(ReportCard.Topic topic) {
    return topic.misses().stream()
        .findFirst()
        .map(miss -> miss.question() + (miss.times() > 1 ? " (" + miss.times() + " times)" : ""))
        .orElse("");
  }
}

package cabinet.tools.calcula.commands;

import cabinet.command.CommandContext;
import cabinet.command.TextTable;
import cabinet.kernel.KernelStorage;
import cabinet.learning.model.Pupil;
import cabinet.tools.calcula.reports.PupilReport;
import cabinet.tools.calcula.reports.ReportPage;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    description = "Show how each pupil does at each skill. Only first attempts count.",
    footer = {"", "Example:", "  cabinet calcula report --html > class.html"})
final class ReportCommand implements Runnable {
  private record TopicRow(Pupil pupil, PupilReport.Topic topic) {}

  private final CommandContext context;

  @Mixin DocumentFormat format = new DocumentFormat();

  @Option(names = "--pupil", paramLabel = "NAME", description = "Report on this pupil only.")
  @Nullable String pupil;

  ReportCommand(CommandContext context) {
    this.context = context;
  }

  @Override
  public void run() {
    PupilDirectory directory = new PupilDirectory(context.store());
    List<PupilReport> reports =
        context
            .store()
            .readInspected(
                KernelStorage.Depth.RECORDS,
                () ->
                    PupilDirectory.reportsOf(
                        pupil == null ? directory.entries() : directory.called(pupil)));
    format.print(
        context.out(),
        () -> table(reports),
        () -> PupilReport.csv(reports),
        () -> new ReportPage(reports, LocalDate.now(ZoneId.systemDefault())).html());
    if (reports.stream().allMatch(report -> report.topics().isEmpty())) {
      context.tell("No question has been answered yet.");
    }
  }

  private static String table(List<PupilReport> reports) {
    List<TopicRow> entries =
        reports.stream()
            .flatMap(report ->
                report.topics().stream().map(topic -> new TopicRow(report.pupil(), topic)))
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
  private static String mostMissed(PupilReport.Topic topic) {
    return topic.misses().stream()
        .findFirst()
        .map(miss -> miss.question() + (miss.times() > 1 ? " (" + miss.times() + " times)" : ""))
        .orElse("");
  }
}

package cabinet.tools.calcula.commands;

import cabinet.api.Refusal;
import cabinet.api.Text;
import cabinet.command.CommandContext;
import cabinet.command.Confirmation;
import cabinet.command.ListCommand;
import cabinet.command.TextTable;
import cabinet.games.calcula.EnrolmentRules;
import cabinet.kernel.KernelStorage;
import cabinet.learning.model.Pupil;
import cabinet.tools.calcula.reports.PupilReport;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
    description = "List, rename or delete pupils.",
    footer = {"", "Example:", "  cabinet calcula pupils"})
final class PupilsCommand extends ListCommand<PupilReport> {
  private record Json(String name, int age, long answers, long cleared) {}

  private static final String WHO = "The pupil, as cabinet calcula pupils lists them.";

  private final PupilDirectory directory;

  PupilsCommand(CommandContext context) {
    super(context);
    directory = new PupilDirectory(context.store());
  }

  @Command(
      description = "Give a pupil another name. Their record and games follow.",
      footer = {"", "Example:", "  cabinet calcula pupils rename Adda Ada"})
  void rename(
      @Parameters(paramLabel = "NAME", description = WHO) String name,
      @Parameters(paramLabel = "NEW_NAME", description = "What to call them.") String newName) {
    PupilDirectory.ListedPupil entry = directory.theOneCalled(name);
    Pupil pupil = entry.pupil();
    String checked = PlayCalculaCommand.asUsage(() -> EnrolmentRules.checkName(newName));
    if (!directory.rename(entry, checked)) {
      throw new Refusal("There is already a pupil called '" + checked + "'.");
    }
    context.tell(pupil.name() + " is now " + checked + ".");
  }

  @Command(
      description = "Erase a pupil, with their answers and their games, for good.",
      footer = {"", "Example:", "  cabinet calcula pupils delete Ada"})
  void delete(
      @Parameters(paramLabel = "NAME", description = WHO) String name,
      @Mixin Confirmation confirmation) {
    PupilDirectory.ListedPupil entry = directory.theOneCalled(name);
    Pupil pupil = entry.pupil();
    String answers = Text.count(entry.pupils().marks(pupil).size(), "answer");
    confirmation.require(
        context, "Erase " + pupil.name() + ", with " + answers + " and their games, for good?");
    entry.pupils().delete(pupil);
    context.tell(pupil.name() + " has been deleted.");
  }

  @Override
  protected List<PupilReport> items() {
    return context
        .store()
        .readInspected(
            KernelStorage.Depth.RECORDS, () -> PupilDirectory.reportsOf(directory.entries()));
  }

  @Override
  protected List<TextTable.Column<PupilReport>> columns() {
    return List.of(
        TextTable.words("PUPIL", report -> report.pupil().name()),
        TextTable.numbers("AGE", report -> report.pupil().age()),
        TextTable.numbers("ANSWERS", PupilReport::attempts),
        TextTable.numbers("FIRST TRY", PupilReport::percent),
        TextTable.numbers("SKILLS CLEARED", PupilReport::cleared),
        TextTable.words("LAST PRACTISED", PupilReport::lastPractised));
  }

  @Override
  protected Record fields(PupilReport report) {
    return new Json(
        report.pupil().name(), report.pupil().age(), report.attempts(), report.cleared());
  }

  @Override
  protected String whenEmpty() {
    return "No pupil has played yet.";
  }
}

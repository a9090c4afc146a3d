package cabinet.tools.calcula.commands;

import cabinet.api.Refusal;
import cabinet.api.Text;
import cabinet.command.CommandContext;
import cabinet.command.Confirmation;
import cabinet.command.ListCommand;
import cabinet.command.TextTable;
import cabinet.games.calcula.Enrolment;
import cabinet.kernel.KernelStorage;
import cabinet.learning.model.Pupil;
import cabinet.tools.calcula.reports.ReportCard;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
    description = "List, rename or delete pupils.",
    footer = {"", "Example:", "  cabinet calcula pupils"})
final class PupilsCommand extends ListCommand<ReportCard> {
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
    PupilDirectory.Entry entry = directory.theOneCalled(name);
    Pupil pupil = entry.pupil();
    String checked = PlayCalculaCommand.asUsage(() -> Enrolment.checkName(newName));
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
    PupilDirectory.Entry entry = directory.theOneCalled(name);
    Pupil pupil = entry.pupil();
    String answers = Text.count(entry.pupils().marks(pupil).size(), "answer");
    confirmation.require(
        context, "Erase " + pupil.name() + ", with " + answers + " and their games, for good?");
    entry.pupils().delete(pupil);
    context.tell(pupil.name() + " has been deleted.");
  }

  @Override
  protected List<ReportCard> items() {
    context.store().inspect(KernelStorage.Depth.RECORDS);
    return PupilDirectory.cardsOf(directory.entries());
  }

  @Override
  protected List<TextTable.Column<ReportCard>> columns() {
    return List.of(
        TextTable.words("PUPIL", card -> card.pupil().name()),
        TextTable.numbers("AGE", card -> card.pupil().age()),
        TextTable.numbers("ANSWERS", ReportCard::attempts),
        TextTable.numbers("FIRST TRY", ReportCard::percent),
        TextTable.numbers("SKILLS CLEARED", ReportCard::cleared),
        TextTable.words("LAST PRACTISED", ReportCard::lastPractised));
  }

  @Override
  protected Record fields(ReportCard card) {
    return new Json(card.pupil().name(), card.pupil().age(), card.attempts(), card.cleared());
  }

  @Override
  protected String whenEmpty() {
    return "No pupil has played yet.";
  }
}

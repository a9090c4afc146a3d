package cabinet.tools.calcula.commands;

import cabinet.api.Refusal;
import cabinet.api.Text;
import cabinet.command.CommandContext;
import cabinet.command.Confirmation;
import cabinet.command.JsonOutput;
import cabinet.command.ListCommand;
import cabinet.command.TextTable;
import cabinet.games.calcula.Enrolment;
import cabinet.kernel.saving.RunStore;
import cabinet.learning.model.Pupil;
import cabinet.tools.calcula.reports.ReportCard;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
    description = "List, rename or delete pupils.",
    footer = {"", "Example:", "  cabinet calcula pupils"})
final class PupilsCommand extends ListCommand<ReportCard> {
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
    PupilDirectory.Desk desk = directory.theOneCalled(name);
    Pupil pupil = desk.pupil();
    String checked = PlayCalculaCommand.asUsage(() -> Enrolment.checkName(newName));
    if (!desk.register().rename(pupil, checked)) {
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
    PupilDirectory.Desk desk = directory.theOneCalled(name);
    Pupil pupil = desk.pupil();
    String answers = Text.count(desk.register().marks(pupil).size(), "answer");
    confirmation.require(
        context, "Erase " + pupil.name() + ", with " + answers + " and their games, for good?");
    desk.register().delete(pupil);
    context.tell(pupil.name() + " has been deleted.");
  }

  @Override
  protected List<ReportCard> items() {
    context.store().inspect(RunStore.Depth.ANSWERS);
    return PupilDirectory.cardsOf(directory.desks());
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
  protected Map<String, Object> fields(ReportCard card) {
    return JsonOutput.object(
        "name",
        card.pupil().name(),
        "age",
        card.pupil().age(),
        "answers",
        card.attempts(),
        "cleared",
        card.cleared());
  }

  @Override
  protected String whenEmpty() {
    return "No pupil has played yet.";
  }
}

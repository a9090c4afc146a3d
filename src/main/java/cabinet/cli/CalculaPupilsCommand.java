package cabinet.cli;

import cabinet.api.Pupil;
import cabinet.api.Refusal;
import cabinet.api.Text;
import cabinet.games.calcula.Enrolment;
import cabinet.kernel.Store;
import cabinet.tools.calcula.ReportCard;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
    description = "List, rename or delete pupils.",
    footer = {"", "Example:", "  cabinet calcula pupils"})
final class CalculaPupilsCommand extends ListCommand<ReportCard> {
  private static final String WHO = "The pupil, as cabinet calcula pupils lists them.";

  private final Classroom classroom;

  CalculaPupilsCommand(Cabinet cabinet) {
    super(cabinet);
    classroom = new Classroom(cabinet.store());
  }

  @Command(
      description = "Give a pupil another name. Their record and games follow.",
      footer = {"", "Example:", "  cabinet calcula pupils rename Adda Ada"})
  void rename(
      @Parameters(paramLabel = "NAME", description = WHO) String name,
      @Parameters(paramLabel = "NEW_NAME", description = "What to call them.") String newName) {
    Classroom.Desk desk = classroom.theOneCalled(name);
    Pupil pupil = desk.pupil();
    String checked = CalculaCommand.asUsage(() -> Enrolment.checkName(newName));
    if (!desk.register().rename(pupil, checked)) {
      throw new Refusal("There is already a pupil called '" + checked + "'.");
    }
    cabinet.tell(pupil.name() + " is now " + checked + ".");
  }

  @Command(
      description = "Erase a pupil, with their answers and their games, for good.",
      footer = {"", "Example:", "  cabinet calcula pupils delete Ada"})
  void delete(
      @Parameters(paramLabel = "NAME", description = WHO) String name,
      @Mixin Confirmation confirmation) {
    Classroom.Desk desk = classroom.theOneCalled(name);
    Pupil pupil = desk.pupil();
    String answers = Text.count(desk.register().marks(pupil).size(), "answer");
    confirmation.require(
        cabinet, "Erase " + pupil.name() + ", with " + answers + " and their games, for good?");
    desk.register().delete(pupil);
    cabinet.tell(pupil.name() + " has been deleted.");
  }

  @Override
  List<ReportCard> items() {
    cabinet.store().inspect(Store.Depth.ANSWERS);
    return Classroom.cardsOf(classroom.desks());
  }

  @Override
  List<TextTable.Column<ReportCard>> columns() {
    return List.of(
        TextTable.words("PUPIL", card -> card.pupil().name()),
        TextTable.numbers("AGE", card -> card.pupil().age()),
        TextTable.numbers("ANSWERS", ReportCard::attempts),
        TextTable.numbers("FIRST TRY", ReportCard::percent),
        TextTable.numbers("SKILLS CLEARED", ReportCard::cleared),
        TextTable.words("LAST PRACTISED", ReportCard::lastPractised));
  }

  @Override
  Map<String, Object> fields(ReportCard card) {
    return Json.object(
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
  String whenEmpty() {
    return "No pupil has played yet.";
  }
}

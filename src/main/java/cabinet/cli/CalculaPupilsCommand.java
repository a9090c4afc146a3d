package cabinet.cli;

import cabinet.api.Pupil;
import cabinet.api.Refusal;
import cabinet.api.Text;
import cabinet.games.calcula.Enrolment;
import cabinet.kernel.Register;
import cabinet.tools.calcula.ReportCard;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description = "List, rename or delete pupils.",
    footer = {"", "Example:", "  cabinet calcula pupils"})
final class CalculaPupilsCommand extends ListCommand<ReportCard> {
  private final Register register;

  CalculaPupilsCommand(Cabinet cabinet) {
    super(cabinet);
    register = cabinet.kernel().register();
  }

  static Pupil find(Register register, String name) {
    return register
        .find(name.strip())
        .orElseThrow(() ->
            new Refusal("There is no pupil called '" + name + "'. See cabinet calcula pupils."));
  }

  @Command(
      description = "Give a pupil another name. Their record and games follow.",
      footer = {"", "Example:", "  cabinet calcula pupils rename Adda Ada"})
  void rename(
      @Parameters(paramLabel = "NAME") String name,
      @Parameters(paramLabel = "NEW_NAME") String newName) {
    Pupil pupil = find(register, name);
    String checked = CalculaCommand.asUsage(() -> Enrolment.checkName(newName));
    if (!register.rename(pupil, checked)) {
      throw new Refusal("There is already a pupil called '" + checked + "'.");
    }
    cabinet.tell(pupil.name() + " is now " + checked + ".");
  }

  @Command(
      description = "Erase a pupil, with their answers and their games, for good.",
      footer = {"", "Example:", "  cabinet calcula pupils delete Ada"})
  void delete(
      @Parameters(paramLabel = "NAME") String name,
      @Option(
              names = {"-y", "--yes"},
              description = "Do not ask first.")
          boolean sure) {
    Pupil pupil = find(register, name);
    if (!sure) {
      String answers = Text.count(register.marks(pupil).size(), "answer");
      cabinet.tell(
          "Erase "
              + pupil.name()
              + ", with "
              + answers
              + " and their games, for good? (yes or no)");
      if (!cabinet.readLine().orElse("").strip().matches("(?i)y(es)?")) {
        throw new Refusal("Nothing was deleted. Answer yes, or give --yes.");
      }
    }
    register.delete(pupil);
    cabinet.tell(pupil.name() + " has been deleted.");
  }

  @Override
  List<ReportCard> items() {
    return register.pupils().stream().map(pupil -> ReportCard.of(pupil, register)).toList();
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

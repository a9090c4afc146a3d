package cabinet.tools.calcula.commands;

import cabinet.api.Dice;
import cabinet.command.CommandContext;
import cabinet.command.ListCommand;
import cabinet.command.TextTable;
import cabinet.games.calcula.maths.Band;
import cabinet.games.calcula.maths.Ladder;
import cabinet.games.calcula.maths.Skill;
import cabinet.tools.calcula.LineMode;
import java.util.List;
import picocli.CommandLine.Command;

@Command(
    description = "List the ladder of skills, with a question from each.",
    footer = {"", "Example:", "  cabinet calcula skills"})
final class SkillsCommand extends ListCommand<Skill> {
  private record Json(int skill, int age, String strand, String topic, String example) {}

  SkillsCommand(CommandContext context) {
    super(context);
  }

  @Override
  protected List<Skill> items() {
    return Ladder.SKILLS;
  }

  @Override
  protected List<TextTable.Column<Skill>> columns() {
    return List.of(
        TextTable.numbers("SKILL", Skill::number),
        TextTable.numbers("AGE", Skill::age),
        TextTable.words("STRAND", skill -> skill.strand().title()),
        TextTable.words("TOPIC", Skill::title),
        TextTable.words("EXAMPLE", skill -> LineMode.fitFor(context.out(), example(skill))));
  }

  @Override
  protected Record fields(Skill skill) {
    return new Json(
        skill.number(), skill.age(), skill.strand().title(), skill.title(), example(skill));
  }

  @Override
  protected String whenEmpty() {
    return "There are no skills.";
  }

  private static String example(Skill skill) {
    return skill.problem(new Dice(skill.number()), Band.SECOND).text();
  }
}

package cabinet.cli.play;

import static java.util.stream.Collectors.joining;

import cabinet.api.Description;
import cabinet.api.Option;
import cabinet.command.CommandContext;
import cabinet.command.JsonOutput;
import cabinet.command.ListCommand;
import cabinet.command.TextTable;
import cabinet.engine.InstalledGame;
import cabinet.engine.Options;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;

@Command(
    description = "List the games and their options.",
    footer = {"", "Example:", "  cabinet games --json"})
public final class GamesCommand extends ListCommand<Description> {
  public GamesCommand(CommandContext context) {
    super(context);
  }

  @Override
  protected List<Description> items() {
    return context.kernel().catalogue().games().stream().map(InstalledGame::description).toList();
  }

  @Override
  protected List<TextTable.Column<Description>> columns() {
    return List.of(
        TextTable.words("ID", Description::id),
        TextTable.words("TITLE", Description::title),
        TextTable.words(
            "OPTIONS",
            game -> game.options().stream().map(GamesCommand::usage).collect(joining(" "))));
  }

  @Override
  protected Map<String, Object> fields(Description game) {
    return JsonOutput.object(
        "id",
        game.id(),
        "title",
        game.title(),
        "blurb",
        game.blurb(),
        "pace",
        game.pace().millis(),
        "options",
        game.options().stream().map(GamesCommand::optionFields).toList());
  }

  @Override
  protected String whenEmpty() {
    return "No games are installed.";
  }

  private static String usage(Option option) {
    return option.key()
        + "="
        + switch (option) {
          case Option.Choice choice -> String.join("|", choice.values());
          case Option.Range range -> range.least() + ".." + range.most();
          case Option.Line _ -> "TEXT";
          case Option.File _ -> "FILE";
        };
  }

  private static Map<String, Object> optionFields(Option option) {
    Map<String, Object> fields =
        JsonOutput.object(
            "key",
            option.key(),
            "help",
            option.help(),
            "default",
            option.preset(),
            "takes",
            Options.accepted(option));
    if (option instanceof Option.Choice choice) {
      fields.put("values", choice.values());
    }
    return fields;
  }
}

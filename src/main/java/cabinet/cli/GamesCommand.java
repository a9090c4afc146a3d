package cabinet.cli;

import static java.util.stream.Collectors.joining;

import cabinet.api.Description;
import cabinet.api.Option;
import cabinet.kernel.Cartridge;
import cabinet.kernel.Options;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;

@Command(
    description = "List the games and their options.",
    footer = {"", "Example:", "  cabinet games --json"})
final class GamesCommand extends ListCommand<Description> {
  GamesCommand(Cabinet cabinet) {
    super(cabinet);
  }

  @Override
  List<Description> items() {
    return cabinet.kernel().catalogue().cartridges().stream().map(Cartridge::description).toList();
  }

  @Override
  List<TextTable.Column<Description>> columns() {
    return List.of(
        TextTable.words("ID", Description::id),
        TextTable.words("TITLE", Description::title),
        TextTable.words(
            "OPTIONS",
            game -> game.options().stream().map(GamesCommand::usage).collect(joining(" "))));
  }

  @Override
  Map<String, Object> fields(Description game) {
    return Json.object(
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
  String whenEmpty() {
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
        Json.object(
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

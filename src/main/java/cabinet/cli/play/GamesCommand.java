package cabinet.cli.play;

import static java.util.stream.Collectors.joining;

import cabinet.api.Action;
import cabinet.api.Description;
import cabinet.api.Game;
import cabinet.api.Option;
import cabinet.command.CommandContext;
import cabinet.command.ListCommand;
import cabinet.command.TextTable;
import cabinet.engine.InstalledGame;
import cabinet.engine.Options;
import com.google.gson.annotations.SerializedName;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;

@Command(
    description = "List the games and their options.",
    footer = {"", "Example:", "  cabinet games --json"})
public final class GamesCommand extends ListCommand<Description> {
  private record Json(
      String id,
      String title,
      String blurb,
      int pace,
      List<OptionJson> options,
      int seats,
      List<String> actions) {}

  private record OptionJson(
      String key,
      String help,
      @SerializedName("default") String preset,
      String takes,
      @Nullable List<String> values) {}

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
  protected Record fields(Description game) {
    Game<?, ?> rules = context.kernel().catalogue().get(game.id()).game();
    return new Json(
        game.id(),
        game.title(),
        game.blurb(),
        game.pace().millis(),
        game.options().stream().map(GamesCommand::optionFields).toList(),
        rules.mostSeats(),
        rules.actions().stream().map(Action::name).toList());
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

  private static OptionJson optionFields(Option option) {
    return new OptionJson(
        option.key(),
        option.help(),
        option.preset(),
        Options.accepted(option),
        option instanceof Option.Choice choice ? choice.values() : null);
  }
}

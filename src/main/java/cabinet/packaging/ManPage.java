package cabinet.packaging;

import static java.util.stream.Collectors.joining;

import cabinet.cli.Commands;
import cabinet.cli.Games;
import cabinet.command.CommandContext;
import cabinet.engine.InstalledGame;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/** Writes the man page and the shells' completion from the commands themselves, for the package. */
public final class ManPage {
  private static final String CLOSING =
      """
      .SH ENVIRONMENT
      .TP
      .B CABINET_HOME
      The folder for saves. Without it, your usual data folder is used.
      .TP
      .B NO_COLOR
      If set, no colour is used.
      .SH EXIT STATUS
      0 when done (a lost game too), 1 on failure, 2 for wrong usage.
      """;

  /** zsh loads this file as a function, which hands the work to its emulation of bash. */
  private static final String ZSH =
      """
      #compdef cabinet
      compopt() { :; }
      source "${${functions_source[_cabinet]:A}:h}/../../bash-completion/completions/cabinet"
      _bash_complete -F _complete_cabinet -o default
      """;

  private ManPage() {}

  /** Takes the package's {@code share} folder. */
  public static void main(String[] arguments) throws IOException {
    Path share = Path.of(arguments[0]);
    try (CommandContext context = CommandContext.ofThisProcess(Games::on)) {
      CommandLine line = Commands.line(context, "");
      write(share.resolve("man/man1/cabinet.1"), manPage(line));
      write(share.resolve("bash-completion/completions/cabinet"), completion(line));
      write(share.resolve("zsh/site-functions/_cabinet"), ZSH);
    }
  }

  private static String completion(CommandLine line) {
    List<String> games = Games.CATALOGUE.games().stream().map(InstalledGame::id).toList();
    for (CommandLine command : line.getSubcommands().values()) {
      CommandSpec spec = command.getCommandSpec();
      for (PositionalParamSpec parameter : List.copyOf(spec.positionalParameters())) {
        if (parameter.paramLabel().equals("GAME") && !spec.name().equals("remove")) {
          spec.remove(parameter).add(parameter.toBuilder().completionCandidates(games).build());
        }
      }
    }
    return AutoComplete.bash("cabinet", line);
  }

  private static String manPage(CommandLine line) {
    CommandSpec spec = line.getCommandSpec();
    return ".TH CABINET 1 \"\" \""
        + spec.version()[0]
        + "\"\n.nh\n.ad l\n.SH NAME\ncabinet \\- an arcade console in which no game is ever lost\n"
        + ".SH SYNOPSIS\n"
        + entry(line)
        + ".SH COMMANDS\n"
        + below(line)
            .map(command ->
                ".SS \"" + command.getCommandSpec().qualifiedName() + "\"\n" + entry(command))
            .collect(joining())
        + CLOSING;
  }

  private static Stream<CommandLine> below(CommandLine line) {
    return line.getSubcommands().values().stream()
        .flatMap(command -> Stream.concat(Stream.of(command), below(command)));
  }

  private static String entry(CommandLine command) {
    CommandSpec spec = command.getCommandSpec();
    return text(command.getHelp().synopsis(0).strip().replaceAll("\\s+", " "))
        + ".PP\n"
        + text(spec.usageMessage().description())
        + Stream.<ArgSpec>concat(spec.positionalParameters().stream(), spec.options().stream())
            .filter(argument -> !argument.hidden() && !argument.inherited())
            .map(argument -> ".TP\n.B " + text(label(argument)) + text(argument.description()))
            .collect(joining())
        + ".PP\n.nf\n"
        + text(command.getHelp().footer().strip())
        + ".fi\n";
  }

  private static String label(ArgSpec argument) {
    return argument instanceof OptionSpec option
        ? String.join(", ", option.names())
            + (option.arity().max() > 0 ? " " + option.paramLabel() : "")
        : argument.paramLabel();
  }

  /** Lines in which roff finds no request or escape. */
  private static String text(String... lines) {
    return Stream.of(lines)
        .flatMap(String::lines)
        .map(line -> "\\&" + line.replace("\\", "\\e").replace("-", "\\-").replace("'", "\\(aq"))
        .collect(joining("\n", "", "\n"));
  }

  private static void write(Path file, String text) throws IOException {
    Files.createDirectories(file.resolveSibling(""));
    Files.writeString(file, text);
  }
}

package cabinet.cli;

import cabinet.api.Refusal;
import cabinet.cli.hosting.PlayersCommand;
import cabinet.cli.hosting.ServeCommand;
import cabinet.cli.hosting.SiteCommand;
import cabinet.cli.play.GamesCommand;
import cabinet.cli.play.PlayCommand;
import cabinet.cli.play.ReplayCommand;
import cabinet.cli.play.ResumeCommand;
import cabinet.cli.play.SimCommand;
import cabinet.cli.play.WindowCommand;
import cabinet.cli.plugins.AddCommand;
import cabinet.cli.plugins.NewCommand;
import cabinet.cli.plugins.RemoveCommand;
import cabinet.cli.saves.BackupCommand;
import cabinet.cli.saves.CheckCommand;
import cabinet.cli.saves.HistoryCommand;
import cabinet.cli.saves.KillCommand;
import cabinet.cli.saves.PsCommand;
import cabinet.cli.saves.RestoreCommand;
import cabinet.cli.saves.ScoresCommand;
import cabinet.command.CommandContext;
import cabinet.tools.calcula.commands.PlayCalculaCommand;
import cabinet.tools.escape.commands.PlayEscapeCommand;
import cabinet.tools.lemipc.commands.JoinCommand;
import java.io.PrintWriter;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ScopeType;

/** The command line: its list of commands, its help, and what becomes of a mistake. */
@Command(
    name = "cabinet",
    description =
        "An arcade console in which no game is ever lost. With no command, it opens the starting screen.",
    footer = {
      "",
      "Example:",
      "  cabinet play snake --set difficulty=hard",
      "",
      "Saves live in CABINET_HOME, or else in your usual data folder."
    })
public final class Commands {
  @CommandLine.Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = ScopeType.INHERIT,
      description = "Show this help.")
  boolean help;

  @CommandLine.Option(
      names = {"-V", "--version"},
      versionHelp = true,
      description = "Show the version.")
  boolean version;

  private Commands() {}

  static Map<String, Function<CommandContext, Object>> all() {
    Map<String, Function<CommandContext, Object>> all = new LinkedHashMap<>();
    all.put("play", PlayCommand::new);
    all.put("window", WindowCommand::new);
    all.put("games", GamesCommand::new);
    all.put("ps", PsCommand::new);
    all.put("resume", ResumeCommand::new);
    all.put("kill", KillCommand::new);
    all.put("scores", ScoresCommand::new);
    all.put("history", HistoryCommand::new);
    all.put("sim", SimCommand::new);
    all.put("replay", ReplayCommand::new);
    all.put("escape", PlayEscapeCommand::withSubcommands);
    all.put("calcula", PlayCalculaCommand::withSubcommands);
    all.put("lemipc", JoinCommand::withSubcommands);
    all.put("serve", ServeCommand::new);
    all.put("site", SiteCommand::new);
    all.put("players", PlayersCommand::new);
    all.put("backup", BackupCommand::new);
    all.put("restore", RestoreCommand::new);
    all.put("check", CheckCommand::new);
    all.put("new", NewCommand::new);
    all.put("add", AddCommand::new);
    all.put("remove", RemoveCommand::new);

    return all;
  }

  /** The command line with the one command that is named, or with all if that names none. */
  public static CommandLine line(CommandContext context, String named) {
    CommandLine line = new CommandLine(new Commands());
    line.getCommandSpec()
        .version("cabinet " + Commands.class.getPackage().getImplementationVersion());
    Map<String, Function<CommandContext, Object>> all = all();
    // Reading a command's annotations takes time, so no more are built than are needed.
    all.forEach((name, command) -> {
      if (name.equals(named) || !all.containsKey(named)) {
        line.addSubcommand(name, command.apply(context));
      }
    });
    return line;
  }

  public static int run(CommandContext context, String... arguments) {
    return line(context, arguments[0])
        .setOut(new PrintWriter(context.out(), true, context.out().charset()))
        .setErr(new PrintWriter(context.err(), true, context.err().charset()))
        .setExpandAtFiles(false)
        .setColorScheme(CommandLine.Help.defaultColorScheme(CommandLine.Help.Ansi.OFF))
        .setParameterExceptionHandler((mistake, _) -> {
          context.tell(plainly(mistake));
          CommandLine.UnmatchedArgumentException.printSuggestions(
              mistake, mistake.getCommandLine().getErr());
          context
              .err()
              .println(
                  "See " + mistake.getCommandLine().getCommandSpec().qualifiedName() + " --help.");
          return 2;
        })
        .setExecutionExceptionHandler((failure, _, _) -> {
          if (failure instanceof Refusal refusal) {
            return context.refuse(refusal);
          }
          throw failure;
        })
        .execute(arguments);
  }

  /** Picocli's own words for the commonest mistakes speak of indexes and Java's types. */
  private static String plainly(CommandLine.ParameterException mistake) {
    if (mistake instanceof CommandLine.UnmatchedArgumentException extra
        && !extra.isUnknownOption()) {
      return "'" + extra.getUnmatched().getFirst() + "' does not belong here.";
    }
    return String.valueOf(mistake.getMessage())
        .replaceFirst("positional parameter at index \\S+ \\((.*?)\\):", "$1:")
        .replaceFirst("is not (a long|an int)$", "is not a whole number, or is too large")
        .replaceFirst("is not a double$", "is not a number");
  }
}

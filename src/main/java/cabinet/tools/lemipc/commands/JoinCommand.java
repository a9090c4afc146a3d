package cabinet.tools.lemipc.commands;

import cabinet.command.CommandContext;
import cabinet.engine.UsageError;
import cabinet.games.lemipc.Battle;
import cabinet.games.lemipc.Strategy;
import cabinet.tools.lemipc.IpcArena;
import cabinet.tools.lemipc.MatchSettings;
import cabinet.tools.lemipc.PlayerProcess;
import cabinet.tools.lemipc.ViewerProcess;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;

@Command(
    description = "Be one process in a game of lem-ipc, played over System V IPC.",
    footer = {
      "",
      "Example, each in a terminal of its own:",
      "  cabinet lemipc 0",
      "  cabinet lemipc 1",
      "  cabinet lemipc 1",
      "  cabinet lemipc 2"
    })
public final class JoinCommand implements Runnable {
  private static final int LOBBY_SECONDS = 20;

  private final CommandContext context;

  @Parameters(
      arity = "0..1",
      paramLabel = "TEAM",
      description = "0 for the viewer, or 1 to 7 for a player of that team.")
  String team = "";

  @Mixin ArenaOptions options = new ArenaOptions();

  private JoinCommand(CommandContext context) {
    this.context = context;
  }

  public static CommandLine withSubcommands(CommandContext context) {
    return new CommandLine(new JoinCommand(context))
        .addSubcommand("match", new MatchCommand(context))
        .addSubcommand("tournament", new TournamentCommand(context))
        .addSubcommand("clean", new CleanCommand(context));
  }

  /** What stands before a subcommand would go to this command, and so be ignored. */
  static void requireFirst(CommandSpec subcommand) {
    if (!subcommand.parent().commandLine().getParseResult().matchedArgs().isEmpty()) {
      throw new UsageError(
          "Put " + subcommand.name() + " straight after lemipc, and its options after that.");
    }
  }

  @Override
  public void run() {
    if (!team.matches("[0-" + Battle.MOST_TEAMS + "]")) {
      throw new UsageError(
          (team.isEmpty() ? "Name a team" : "'" + team + "' is not a team")
              + ": 0 is the viewer and 1 to 7 are players. For a whole game, try cabinet lemipc match 4 4.");
    }
    MatchSettings settings = options.settings(LOBBY_SECONDS);
    Strategy strategy = options.strategy();
    IpcArena arena = ArenaOptions.arena(options.name);
    if (team.equals("0")) {
      ViewerProcess.watch(arena, settings, context.terminalIfAny(), context.out());
    } else {
      PlayerProcess.play(arena, Integer.parseInt(team), strategy, settings, context.out());
    }
  }
}

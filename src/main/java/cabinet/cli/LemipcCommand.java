package cabinet.cli;

import cabinet.games.lemipc.Battle;
import cabinet.games.lemipc.Strategy;
import cabinet.ipc.Arena;
import cabinet.ipc.Player;
import cabinet.ipc.Terms;
import cabinet.ipc.Viewer;
import cabinet.kernel.Misuse;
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
final class LemipcCommand implements Runnable {
  private static final int LOBBY_SECONDS = 20;

  private final Cabinet cabinet;

  @Parameters(
      arity = "0..1",
      paramLabel = "TEAM",
      description = "0 for the viewer, or 1 to 7 for a player of that team.")
  String team = "";

  @Mixin ArenaOptions options = new ArenaOptions();

  private LemipcCommand(Cabinet cabinet) {
    this.cabinet = cabinet;
  }

  static CommandLine withSubcommands(Cabinet cabinet) {
    return new CommandLine(new LemipcCommand(cabinet))
        .addSubcommand("match", new LemipcMatchCommand(cabinet))
        .addSubcommand("tournament", new LemipcTournamentCommand(cabinet))
        .addSubcommand("clean", new LemipcCleanCommand(cabinet));
  }

  /** What stands before a subcommand would go to this command, and so be ignored. */
  static void requireFirst(CommandSpec subcommand) {
    if (!subcommand.parent().commandLine().getParseResult().matchedArgs().isEmpty()) {
      throw new Misuse(
          "Put " + subcommand.name() + " straight after lemipc, and its options after that.");
    }
  }

  @Override
  public void run() {
    if (!team.matches("[0-" + Battle.MOST_TEAMS + "]")) {
      throw new Misuse(
          (team.isEmpty() ? "Name a team" : "'" + team + "' is not a team")
              + ": 0 is the viewer and 1 to 7 are players. For a whole game, try cabinet lemipc match 4 4.");
    }
    Terms terms = options.terms(LOBBY_SECONDS);
    Strategy strategy = options.strategy();
    Arena arena = ArenaOptions.arena(options.name);
    if (team.equals("0")) {
      Viewer.watch(arena, terms, cabinet.terminalIfAny(), cabinet.out());
    } else {
      Player.play(arena, Integer.parseInt(team), strategy, terms, cabinet.out());
    }
  }
}

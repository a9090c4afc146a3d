package cabinet.tools.lemipc.commands;

import cabinet.command.CommandContext;
import cabinet.games.lemipc.Lineup;
import cabinet.tools.lemipc.MatchLauncher;
import cabinet.tools.lemipc.MatchSettings;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    description = "Start the viewer and whole teams of players, each a real process.",
    footer = {"", "Example:", "  cabinet lemipc match 4 4 3 --pace 300"})
final class MatchCommand implements Runnable {
  private final CommandContext context;

  @Spec CommandSpec spec = CommandSpec.create();

  @Parameters(
      arity = "1..*",
      paramLabel = "SIZE",
      description = "The players of each team. A team may have a strategy of its own: classic:5.")
  List<String> sizes = List.of();

  @Mixin ArenaOptions options = new ArenaOptions();

  MatchCommand(CommandContext context) {
    this.context = context;
  }

  @Override
  public void run() {
    JoinCommand.requireFirst(spec);
    Lineup lineup = ArenaOptions.lineup(sizes, options.strategy());
    MatchSettings settings = options.settings(0);
    MatchLauncher.play(
        ArenaOptions.arena(options.name),
        lineup,
        settings,
        thisProgram(),
        context.terminalIfAny(),
        context.out());
  }

  /** The launcher, which has frugal options for players; or, from a bare jar, the same Java. */
  private static List<String> thisProgram() {
    String launcher = System.getProperty("cabinet.launcher");
    return launcher != null
        ? List.of(launcher)
        : List.of(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "--enable-native-access=ALL-UNNAMED",
            "-cp",
            System.getProperty("java.class.path"),
            "cabinet.cli.Entry");
  }
}

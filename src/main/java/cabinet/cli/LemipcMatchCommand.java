package cabinet.cli;

import cabinet.games.lemipc.Lineup;
import cabinet.ipc.Match;
import cabinet.ipc.Terms;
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
final class LemipcMatchCommand implements Runnable {
  private final Cabinet cabinet;

  @Spec CommandSpec spec = CommandSpec.create();

  @Parameters(
      arity = "1..*",
      paramLabel = "SIZE",
      description = "The players of each team. A team may have a strategy of its own: classic:5.")
  List<String> sizes = List.of();

  @Mixin ArenaOptions options = new ArenaOptions();

  LemipcMatchCommand(Cabinet cabinet) {
    this.cabinet = cabinet;
  }

  @Override
  public void run() {
    LemipcCommand.requireFirst(spec);
    Lineup lineup = ArenaOptions.lineup(sizes, options.strategy());
    Terms terms = options.terms(0);
    Match.play(
        ArenaOptions.arena(options.name),
        lineup,
        terms,
        thisProgram(),
        cabinet.terminalIfAny(),
        cabinet.out());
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
            Main.class.getName());
  }
}

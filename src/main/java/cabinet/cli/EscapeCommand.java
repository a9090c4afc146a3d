package cabinet.cli;

import cabinet.api.Refusal;
import cabinet.api.Size;
import cabinet.api.Status;
import cabinet.games.escape.Board;
import cabinet.games.escape.Campaign;
import cabinet.games.escape.Escape;
import cabinet.games.escape.Getaway;
import cabinet.games.escape.Order;
import cabinet.kernel.Cartridge;
import cabinet.kernel.Options;
import cabinet.kernel.Run;
import cabinet.kernel.Seed;
import cabinet.terminal.LocalTerminal;
import cabinet.tools.escape.BoardShow;
import cabinet.tools.escape.EscapeFiles;
import cabinet.tools.escape.Report;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description = "Play an Escape! board or script, and print the result.",
    footer = {"", "Example:", "  cabinet escape cave.txt --ships 2 --hunters 0"})
final class EscapeCommand implements Runnable {
  private final Cabinet cabinet;

  @Parameters(
      arity = "0..1",
      paramLabel = "FILE",
      description = "A board or a script. Without it, you are asked.")
  @Nullable String file;

  @Option(names = "--show", description = "Only display the board, until you press y.")
  boolean show;

  @Option(names = "--ships", paramLabel = "N", description = "Ships for each spawn spot.")
  String ships = "";

  @Option(names = "--hunters", paramLabel = "N", description = "Hunters for each spawn spot.")
  String hunters = "";

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "The same seed gives the same game, unranked.")
  @Nullable Long seed;

  private EscapeCommand(Cabinet cabinet) {
    this.cabinet = cabinet;
  }

  static CommandLine withSubcommands(Cabinet cabinet) {
    return new CommandLine(new EscapeCommand(cabinet))
        .addSubcommand("check", new EscapeCheckCommand(cabinet))
        .addSubcommand("edit", new EscapeEditCommand(cabinet))
        .addSubcommand("generate", new EscapeGenerateCommand(cabinet));
  }

  @Override
  public void run() {
    Map<String, String> options =
        new HashMap<>(
            Options.check(Games.ESCAPE.description(), Map.of("ships", ships, "hunters", hunters)));
    String name = file == null ? askForFile() : file;
    // The file is read just once, since it may be a pipe.
    Map<String, String> texts = EscapeFiles.read(Options.path(name), cabinet::tell);
    Campaign campaign = Campaign.of(texts);
    List<Board> boards =
        campaign.levels().stream().limit(show ? 1 : Long.MAX_VALUE).map(campaign::boardOf).toList();
    Size needed = boards.stream().map(Board::size).reduce(Size::atLeast).orElseThrow();
    LocalTerminal terminal = cabinet.terminal();
    if (!terminal.size().holds(needed)) {
      throw new Refusal(
          "The terminal is too small: it is "
              + terminal.size()
              + ", and the board needs "
              + needed
              + " (columns x rows).");
    }
    if (show) {
      cabinet.host(
          terminal,
          arcade -> arcade.console().open(new BoardShow(arcade.console(), boards.getFirst())));
      Report.positions(boards.getFirst()).forEach(cabinet.out()::println);
    } else {
      options.put((campaign.scripted() ? Escape.SCRIPT : Escape.BOARD).key(), name);
      play(terminal, Cartridge.of(Games.ESCAPE.game(), (_, _) -> texts), options, needed);
    }
  }

  private void play(
      LocalTerminal terminal,
      Cartridge<Getaway, Order> game,
      Map<String, String> options,
      Size needed) {
    Run<Getaway, Order> first =
        cabinet.kernel().start(game, options, Seed.chosenOrRandom(seed), cabinet::tell);
    Run<Getaway, Order> run = cabinet.playAlone(terminal, first, needed);
    Status status = run.machine().status();
    Report.of(run.machine().state(), status).forEach(cabinet.out()::println);
    if (!status.isOver() && !run.isSuperseded()) {
      run.pid()
          .ifPresent(pid -> cabinet.tell("The game is paused. Go on with: cabinet resume " + pid));
    }
  }

  private String askForFile() {
    cabinet.out().print("board file: ");
    cabinet.out().flush();
    String name = cabinet.readLine().orElse("").strip().replaceAll("^[\"']|[\"']$", "");
    if (name.isEmpty()) {
      throw new Refusal(
          "No board file was named. For the built-in levels, run cabinet play escape.");
    }
    return name;
  }
}

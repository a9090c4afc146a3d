package cabinet.tools.escape.commands;

import cabinet.api.Refusal;
import cabinet.api.Size;
import cabinet.api.Status;
import cabinet.command.CommandContext;
import cabinet.engine.InstalledGame;
import cabinet.engine.Options;
import cabinet.frontend.terminal.LocalTerminal;
import cabinet.games.escape.Board;
import cabinet.games.escape.Campaign;
import cabinet.games.escape.Escape;
import cabinet.games.escape.EscapeCommand;
import cabinet.games.escape.EscapeState;
import cabinet.kernel.Run;
import cabinet.kernel.ranking.Seed;
import cabinet.tools.escape.BoardScreen;
import cabinet.tools.escape.EscapeFiles;
import cabinet.tools.escape.InstalledEscape;
import cabinet.tools.escape.ResultLines;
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
public final class PlayEscapeCommand implements Runnable {
  private final CommandContext context;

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

  private PlayEscapeCommand(CommandContext context) {
    this.context = context;
  }

  public static CommandLine withSubcommands(CommandContext context) {
    return new CommandLine(new PlayEscapeCommand(context))
        .addSubcommand("check", new CheckBoardCommand(context))
        .addSubcommand("edit", new EditBoardCommand(context))
        .addSubcommand("generate", new GenerateBoardCommand(context));
  }

  @Override
  public void run() {
    Map<String, String> options =
        new HashMap<>(
            Options.check(
                InstalledEscape.GAME.description(), Map.of("ships", ships, "hunters", hunters)));
    String name = file == null ? askForFile() : file;
    // The file is read just once, since it may be a pipe.
    Map<String, String> texts = EscapeFiles.read(Options.path(name), context::tell);
    Campaign campaign = Campaign.of(texts);
    List<Board> boards =
        campaign.levels().stream().limit(show ? 1 : Long.MAX_VALUE).map(campaign::boardOf).toList();
    Size needed = boards.stream().map(Board::size).reduce(Size::atLeast).orElseThrow();
    LocalTerminal terminal = context.console().terminal();
    if (!terminal.size().holds(needed)) {
      throw new Refusal(
          "The terminal is too small: it is "
              + terminal.size()
              + ", and the board needs "
              + needed
              + " (columns x rows).");
    }
    if (show) {
      context
          .console()
          .show(
              terminal,
              navigator ->
                  navigator
                      .console()
                      .open(new BoardScreen(navigator.console(), boards.getFirst())));
      ResultLines.positions(boards.getFirst()).forEach(context.out()::println);
    } else {
      options.put((campaign.scripted() ? Escape.SCRIPT : Escape.BOARD).key(), name);
      play(
          terminal,
          InstalledGame.of(InstalledEscape.GAME.game(), (_, _) -> texts),
          options,
          needed);
    }
  }

  private void play(
      LocalTerminal terminal,
      InstalledGame<EscapeState, EscapeCommand> game,
      Map<String, String> options,
      Size needed) {
    Run<EscapeState, EscapeCommand> first =
        context.kernel().start(game, options, Seed.chosenOrRandom(seed), context::tell);
    Run<EscapeState, EscapeCommand> run = context.console().playAlone(terminal, first, needed);
    Status status = run.machine().status();
    ResultLines.of(run.machine().state(), status).forEach(context.out()::println);
    if (!status.isOver() && !run.isSuperseded()) {
      run.pid()
          .ifPresent(pid -> context.tell("The game is paused. Go on with: cabinet resume " + pid));
    }
  }

  private String askForFile() {
    context.out().print("board file: ");
    context.out().flush();
    String name = context.readLine().orElse("").strip().replaceAll("^[\"']|[\"']$", "");
    if (name.isEmpty()) {
      throw new Refusal(
          "No board file was named. For the built-in levels, run cabinet play escape.");
    }
    return name;
  }
}

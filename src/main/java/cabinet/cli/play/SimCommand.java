package cabinet.cli.play;

import static java.nio.charset.StandardCharsets.UTF_8;

import cabinet.api.Setup;
import cabinet.api.Status;
import cabinet.api.Text;
import cabinet.command.CommandContext;
import cabinet.command.JsonOutput;
import cabinet.engine.InstalledGame;
import cabinet.engine.Options;
import cabinet.engine.Simulation;
import cabinet.engine.UsageError;
import cabinet.engine.recording.Recorder;
import cabinet.engine.recording.ReplayFile;
import cabinet.kernel.files.SafeFile;
import cabinet.render.Frame;
import cabinet.render.Look;
import cabinet.render.ansi.Ascii;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    description = "Run a game with no screen, storing nothing, and print how it ended.",
    footer = {"", "Example:", "  cabinet sim snake --seed 7 --keys 0:up,12:left --ticks 200"})
public final class SimCommand implements Runnable {
  /** Only a run with several seats lists them. */
  private record Json(
      String game,
      long seed,
      long ticks,
      String status,
      long score,
      String hash,
      List<String> screen,
      @Nullable List<SeatJson> seats) {}

  private record SeatJson(long score) {}

  private final CommandContext context;

  @Mixin GameChoice choice = new GameChoice();

  @Option(
      names = "--keys",
      paramLabel = "TICK:KEY,...",
      description =
          "Keys to press before the given ticks, from 0: a character, or up, down, left, right, space, enter, backspace, comma.")
  String keys = "";

  @Option(names = "--autopilot", description = "Let the game's autopilot play.")
  boolean autopilot;

  @Option(
      names = "--ticks",
      paramLabel = "N",
      description = "Stop after so many ticks (default: 100000).")
  long ticks = 100_000;

  @Option(names = "--record", paramLabel = "FILE", description = "Write the run to a .replay file.")
  @Nullable String record;

  @Option(names = "--json", description = "Print one object instead.")
  boolean json;

  public SimCommand(CommandContext context) {
    this.context = context;
  }

  @Override
  public void run() {
    if (ticks < 0) {
      throw new UsageError("--ticks cannot be negative.");
    }
    InstalledGame<?, ?> game = context.kernel().catalogue().get(choice.game);
    List<Simulation.Keystroke> script = Keystrokes.parse(keys);
    Setup setup = game.setUp(choice.seed().value(), choice.options, false, context::tell);
    if (record != null && !Text.lower(record).endsWith(".replay")) {
      throw new UsageError("The name to record to must end in .replay.");
    }
    if (record == null) {
      print(game, setup, play(new Simulation<>(game, setup), script));
    } else {
      Recorder<?, ?> recorder = new Recorder<>(game, setup);
      Simulation<?, ?> simulation = play(new Simulation<>(recorder), script);
      SafeFile.write(Options.path(record), out -> ReplayFile.write(recorder.replay(), out));
      print(game, setup, simulation);
    }
  }

  private Simulation<?, ?> play(Simulation<?, ?> simulation, List<Simulation.Keystroke> script) {
    return (autopilot ? simulation.withAutopilot() : simulation).pressing(script).run(ticks);
  }

  private void print(InstalledGame<?, ?> game, Setup setup, Simulation<?, ?> simulation) {
    Status status = simulation.machine().status();
    boolean unicode = json || context.out().charset().equals(UTF_8);
    Frame screen = simulation.view().picture(new Look(Look.Colours.NONE, unicode));
    List<Long> scores = simulation.scores();
    Json result =
        new Json(
            game.id(),
            setup.seed(),
            simulation.ticks(),
            Text.lower(status.outcome().name()),
            status.score(),
            simulation.hash(),
            screen.lines(),
            scores.size() > 1 ? scores.stream().map(SeatJson::new).toList() : null);
    if (json) {
      JsonOutput.print(context.out(), result);
    } else {
      context.out().println(unicode ? screen.toString() : Ascii.of(screen.toString()));
      context
          .out()
          .println(
              "game "
                  + result.game()
                  + ", seed "
                  + result.seed()
                  + ", ticks "
                  + result.ticks()
                  + ", status "
                  + result.status()
                  + ", score "
                  + result.score()
                  + ", hash "
                  + result.hash());
    }
  }
}

package cabinet.bench;

import cabinet.api.Seated;
import cabinet.api.Setup;
import cabinet.cli.Games;
import cabinet.engine.AutopilotDriver;
import cabinet.engine.InstalledGame;
import cabinet.engine.Machine;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/**
 * Ticks a second of the rules alone. The commands of ten whole autopilot games are recorded first
 * and then played again, so that every level counts and the autopilot's own time does not.
 */
@State(Scope.Thread)
public class StepBench {
  @Param({
    "escape",
    "ghost-hunter",
    "space-invaders",
    "chicken-invaders",
    "snake",
    "tracer",
    "letter-mover",
    "daniels-game"
  })
  public String game = "";

  private Runnable tick = () -> {};

  /** Whole games, played round and round. */
  private static final class Footage<S, C> implements Runnable {
    private final InstalledGame<S, C> installed;
    private final List<Setup> setups = new ArrayList<>();
    private final List<List<List<Seated<C>>>> games = new ArrayList<>();
    private Machine<S, C> machine;
    private int playing;

    Footage(InstalledGame<S, C> installed) {
      this.installed = installed;
      for (long seed = 0; seed < 10; seed++) {
        setups.add(installed.setUp(seed, Map.of(), false, _ -> {}));
        games.add(new ArrayList<>());
        Machine<S, C> recorded = Machine.start(installed, setups.getLast());
        for (AutopilotDriver<S> pilot = new AutopilotDriver<>(recorded);
            !recorded.status().isOver(); ) {
          pilot.fly();
          games.getLast().add(recorded.step(_ -> {}));
        }
      }
      machine = Machine.start(installed, setups.getFirst());
    }

    @Override
    public void run() {
      if (machine.status().isOver()) {
        playing = (playing + 1) % games.size();
        machine = Machine.start(installed, setups.get(playing));
      }
      machine.apply(games.get(playing).get((int) machine.ticks()), _ -> {});
    }
  }

  @org.openjdk.jmh.annotations.Setup
  public void record() {
    tick = new Footage<>(Games.CATALOGUE.get(game));
  }

  @Benchmark
  public void step() {
    tick.run();
  }

  public static void main(String[] arguments) throws RunnerException {
    OptionsBuilder options = new OptionsBuilder();
    options
        .include(StepBench.class.getName())
        .forks(1)
        .verbosity(VerboseMode.SILENT)
        .warmupIterations(2)
        .warmupTime(TimeValue.milliseconds(500))
        .measurementIterations(3)
        .measurementTime(TimeValue.milliseconds(400));
    for (RunResult result : new Runner(options.build()).run()) {
      System.out.printf(
          Locale.ROOT,
          "%-18s %,12.0f ticks a second%n",
          result.getParams().getParam("game"),
          result.getPrimaryResult().getScore());
    }
  }
}

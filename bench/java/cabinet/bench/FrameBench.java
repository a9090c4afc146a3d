package cabinet.bench;

import cabinet.api.Size;
import cabinet.cli.Games;
import cabinet.engine.AttachedView;
import cabinet.engine.AutopilotDriver;
import cabinet.engine.InstalledGame;
import cabinet.engine.Machine;
import cabinet.engine.recording.RunCodec;
import cabinet.render.Frame;
import cabinet.render.Look;
import java.lang.management.ManagementFactory;
import java.util.Locale;
import java.util.Map;

/** The processor time of drawing each game, and of its snapshots, over autopilot play. */
public final class FrameBench {
  private static final int TICKS = 6000;
  private static final int TICKS_PER_SNAPSHOT = 20;

  private FrameBench() {}

  public static void main(String[] arguments) {
    for (int pass = 0; pass < 3; pass++) {
      for (InstalledGame<?, ?> game : Games.CATALOGUE.games()) {
        String line = measure(game, pass);
        if (pass == 2) {
          System.out.println(line);
        }
      }
    }
  }

  private static <S, C> String measure(InstalledGame<S, C> game, long seed) {
    Machine<S, C> machine = Machine.start(game, game.setUp(seed, Map.of(), false, _ -> {}));
    RunCodec<S, C> codec = new RunCodec<>(game, Map.of());
    AttachedView<S, C> view = machine.attach(0);
    AutopilotDriver<S> pilot = new AutopilotDriver<>(machine, 0, view);
    Frame cells = new Frame(Size.STANDARD, Look.FULL);
    Frame pixels = new Frame(view.size().atMost(Look.WINDOW), Look.PIXELS);
    double[] micros = new double[3];
    int ticks = 0;
    for (; ticks < TICKS && !machine.status().isOver(); ticks++) {
      pilot.fly();
      if (machine.canStep()) {
        machine.step(_ -> {});
      }
      micros[0] += time(() -> draw(view, cells));
      micros[1] += time(() -> draw(view, pixels));
      micros[2] +=
          ticks % TICKS_PER_SNAPSHOT == 0
              ? TICKS_PER_SNAPSHOT * time(() -> codec.snapshot(machine))
              : 0;
    }
    return String.format(
        Locale.ROOT,
        "%-18s draw %5.1f us, with pixels %5.1f us; snapshot %5.0f us, %5d bytes",
        game.id(),
        micros[0] / ticks,
        micros[1] / ticks,
        micros[2] / ticks,
        codec.snapshot(machine).data().length);
  }

  private static void draw(AttachedView<?, ?> view, Frame frame) {
    frame.clear();
    view.draw(frame.canvas());
  }

  private static double time(Runnable work) {
    long before = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
    work.run();
    return (ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - before) / 1e3;
  }
}

package cabinet.bench;

import cabinet.api.Size;
import cabinet.cli.Games;
import cabinet.engine.AttachedView;
import cabinet.engine.AutopilotDriver;
import cabinet.engine.InstalledGame;
import cabinet.engine.Machine;
import cabinet.frontend.window.Desktop;
import cabinet.render.Frame;
import cabinet.render.Look;
import cabinet.render.pixels.FramePainter;
import java.awt.Dimension;
import java.awt.Graphics2D;
import java.awt.GraphicsEnvironment;
import java.awt.Image;
import java.awt.Toolkit;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * What the window costs: painting frames into memory and through an X server, and standing idle.
 * The painting is timed in a JVM of its own, with the same quick compiler that Cabinet runs on.
 */
public final class WindowBench {
  private static final Size SIZE = new Size(30, 80);
  private static final int WARM_UP = 100;
  private static final int FRAMES = 600;
  private static final Duration IDLE = Duration.ofSeconds(10);

  private WindowBench() {}

  public static void main(String[] arguments) throws IOException, InterruptedException {
    if (arguments.length > 0) {
      paintFrames();
      return;
    }
    new ProcessBuilder(
            "xvfb-run",
            "-a",
            "-s",
            "-screen 0 1600x1200x24",
            ProcessHandle.current().info().command().orElseThrow(),
            "-XX:TieredStopAtLevel=1",
            "-XX:+UseSerialGC",
            "-cp",
            System.getProperty("java.class.path"),
            WindowBench.class.getName(),
            "paint")
        .inheritIO()
        .start()
        .waitFor();
    try (Desktop desktop = new Desktop(Homes.with(0, 0), "window")) {
      desktop.awaitFocus();
      Thread.sleep(Duration.ofSeconds(3));
      Duration before = cpuOf(desktop.cabinet());
      Thread.sleep(IDLE);
      System.out.printf(
          Locale.ROOT,
          "idle for %d s: %d ms of CPU%n",
          IDLE.toSeconds(),
          cpuOf(desktop.cabinet()).minus(before).toMillis());
    }
  }

  private static void paintFrames() {
    for (String game : List.of("wombat", "space-invaders", "escape")) {
      time(
          game + ", 800 x 600, into memory",
          game,
          1,
          new BufferedImage(800, 600, BufferedImage.TYPE_INT_RGB));
      for (int scale = 1; scale <= 2; scale++) {
        Dimension extent = FramePainter.extent(SIZE, scale);
        Image buffer =
            GraphicsEnvironment.getLocalGraphicsEnvironment()
                .getDefaultScreenDevice()
                .getDefaultConfiguration()
                .createCompatibleVolatileImage(extent.width, extent.height);
        time(
            game + ", " + extent.width + " x " + extent.height + ", through the X server",
            game,
            scale,
            buffer);
      }
    }
  }

  private static void time(String name, String game, int scale, Image buffer) {
    InstalledGame<?, ?> installed = Games.CATALOGUE.get(game);
    Machine<?, ?> machine = Machine.start(installed, installed.setUp(1, Map.of(), false, _ -> {}));
    AutopilotDriver<?> pilot = new AutopilotDriver<>(machine);
    AttachedView<?, ?> view = machine.attachSpectator();
    FramePainter painter = new FramePainter();
    Frame frame = new Frame(SIZE, Look.PIXELS);
    Graphics2D graphics = (Graphics2D) buffer.getGraphics();
    Samples samples = new Samples();
    for (int i = -WARM_UP; i < FRAMES && !machine.status().isOver(); i++) {
      pilot.fly();
      machine.step(_ -> {});
      long start = System.nanoTime();
      frame.clear();
      view.draw(frame.canvas().middle(view.size().atMost(SIZE)));
      painter.paint(frame, graphics, scale);
      Toolkit.getDefaultToolkit().sync();
      if (i >= 0) {
        samples.add(Samples.millisSince(start));
      }
    }
    graphics.dispose();
    samples.print(name);
  }

  private static Duration cpuOf(Process process) {
    return process.info().totalCpuDuration().orElseThrow();
  }
}

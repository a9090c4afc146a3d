package cabinet.frontend.window;

import cabinet.testing.Needs;
import cabinet.testing.Programs;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javax.imageio.ImageIO;

/** An X server of its own with Cabinet's real window on it, driven by real keys and clicks. */
public final class Desktop implements AutoCloseable {
  private final Path home;
  private final Process server;
  private final String display;
  private final Process cabinet;

  /** The screen is just as large as the window, so a pixel of one is that pixel of the other. */
  public Desktop(Path home, String... arguments) throws IOException {
    Stream.of("Xvfb", "xdotool", "import").forEach(Needs::program);
    this.home = home;
    ProcessBuilder launch = Programs.cabinet(home, arguments);
    server =
        new ProcessBuilder(
                "Xvfb",
                "-displayfd",
                "1",
                "-nolisten",
                "tcp",
                "-noreset",
                "-screen",
                "0",
                "800x600x24")
            .redirectError(ProcessBuilder.Redirect.DISCARD)
            .start();
    display = ":" + server.inputReader().readLine();
    launch.environment().put("DISPLAY", display);
    cabinet =
        launch.redirectErrorStream(true).redirectOutput(home.resolve("output").toFile()).start();
  }

  /** With no window manager, Java takes the focus itself, for a hidden child of its window. */
  public Desktop awaitFocus() {
    Programs.await(
        "the focus",
        () -> run("xdotool", "getwindowfocus", "-f", "getwindowname"),
        "FocusProxy"::equals);
    return this;
  }

  public Desktop blur() {
    return xdotool("windowfocus", run("xdotool", "search", "--maxdepth", "0", "--name", ""));
  }

  public Desktop xdotool(String... arguments) {
    run(Stream.concat(Stream.of("xdotool"), Stream.of(arguments)).toArray(String[]::new));
    return this;
  }

  public BufferedImage picture() {
    Path file = home.resolve("screen.bmp");
    run("import", "-silent", "-window", "root", "-type", "TrueColor", "BMP3:" + file);
    try {
      return ImageIO.read(file.toFile());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public Desktop await(String what, Predicate<BufferedImage> wanted) {
    Programs.await(what, this::picture, wanted);
    return this;
  }

  public Process cabinet() {
    return cabinet;
  }

  /** Waits for Cabinet to end, and returns how it did. */
  public Programs.Result result() throws IOException {
    Programs.await("Cabinet to end", cabinet::isAlive, alive -> !alive);
    return new Programs.Result(cabinet.exitValue(), Files.readString(home.resolve("output")), "");
  }

  @Override
  public void close() {
    cabinet.destroyForcibly().onExit().join();
    server.destroy();
    server.onExit().join();
  }

  private String run(String... command) {
    ProcessBuilder builder = new ProcessBuilder(command);
    builder.environment().put("DISPLAY", display);
    return Programs.run(builder).out().strip();
  }
}

package cabinet.testing;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.Size;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** A shell in a real terminal of its own, where {@code cabinet} is the program under test. */
public final class Tmux implements AutoCloseable {
  private final Path socket;

  public Tmux(Path home) {
    this(home, Size.STANDARD);
  }

  public Tmux(Path home, Size size) {
    Needs.program("tmux");
    Programs.build();
    socket =
        Path.of(
            System.getProperty("java.io.tmpdir"), "cabinet-test-" + java.util.UUID.randomUUID());
    tmux(
        "new-session",
        "-d",
        "-x",
        "" + size.columns(),
        "-y",
        "" + size.rows(),
        "env",
        "-u",
        "NO_COLOR",
        "-u",
        "LC_ALL",
        "LANG=C.UTF-8",
        "TERM=tmux-256color",
        "PS1=$ ",
        "HISTFILE=",
        "CABINET_HOME=" + home,
        "PATH=" + Path.of("").toAbsolutePath() + ":" + System.getenv("PATH"),
        "bash",
        "--norc",
        "--noprofile");
    await("$");
  }

  /** Types a line at the shell. */
  public Tmux run(String line) {
    tmux("send-keys", "-l", line);
    return press("Enter");
  }

  /** Presses keys by their tmux names: s, Down, Escape, C-c. */
  public Tmux press(String... keys) {
    for (String key : keys) {
      tmux("send-keys", "--", key);
    }
    return this;
  }

  public Tmux await(String text) {
    Programs.await("'" + text + "'", this::screen, screen -> screen.contains(text));
    return this;
  }

  public Tmux awaitGone(String text) {
    Programs.await("'" + text + "' to go", this::screen, screen -> !screen.contains(text));
    return this;
  }

  public String screen() {
    return tmux("capture-pane", "-p");
  }

  public void resize(Size size) {
    tmux("resize-window", "-x", "" + size.columns(), "-y", "" + size.rows());
  }

  /** Expands one of tmux's formats, such as {@code #{alternate_on}}. */
  public String ask(String format) {
    return tmux("display-message", "-p", format).strip();
  }

  /** The program that the shell is running. */
  public ProcessHandle program() {
    return ProcessHandle.of(Long.parseLong(ask("#{pane_pid}")))
        .orElseThrow()
        .children()
        .findFirst()
        .orElseThrow();
  }

  public String tmux(String... arguments) {
    Programs.Result result =
        Programs.run(
            new ProcessBuilder(
                Stream.concat(
                        Stream.of("tmux", "-u", "-f", "/dev/null", "-S", socket.toString()),
                        Stream.of(arguments))
                    .toList()));
    assertThat(result.status()).as(result.err()).isZero();
    return result.out();
  }

  /** Hangs up, as closing a terminal's window does, and waits for what ran in it to end. */
  public void hangUp() {
    List<ProcessHandle> programs =
        ProcessHandle.of(Long.parseLong(ask("#{pane_pid}"))).orElseThrow().descendants().toList();
    tmux("kill-server");
    socket.toFile().delete();
    // An orphan that nobody reaps still counts as alive, but has no command any more.
    Programs.await(
        "its programs to end",
        () -> programs.stream().filter(p -> p.isAlive() && p.info().command().isPresent()).toList(),
        List::isEmpty);
  }

  @Override
  public void close() {
    if (Files.exists(socket)) {
      hangUp();
    }
  }
}

package cabinet.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A command on a real pty, where the test is the terminal: it sends and sees the bare bytes. */
public final class RawTerminal implements AutoCloseable {
  private final Path output;
  private final Process process;

  /** Runs the command, and then reads a line as a shell would. */
  public RawTerminal(Path home, String command) throws IOException {
    Needs.program("script");
    Programs.build();
    output = Files.createTempFile(home, "terminal", ".txt");
    String line = command + "; echo \"status $?\"; read -r line; echo \"the shell got <$line>\"";
    ProcessBuilder builder =
        new ProcessBuilder("script", "-qfc", line, "/dev/null").redirectOutput(output.toFile());
    builder.environment().put("CABINET_HOME", home.toString());
    builder.environment().put("SHELL", "/bin/sh");
    builder.environment().put("TERM", "xterm-kitty");
    builder.environment().put("LC_ALL", "C.UTF-8");
    process = builder.start();
  }

  /** Sends text in which ⎋ is the escape character. */
  public RawTerminal send(String text) throws IOException {
    process.getOutputStream().write(text.replace('⎋', '\033').getBytes(UTF_8));
    process.getOutputStream().flush();
    return this;
  }

  public RawTerminal await(String text) {
    Programs.await("'" + text + "'", this::seen, all -> all.contains(text.replace('⎋', '\033')));
    return this;
  }

  /** Quits with a key whose release, like a move of the mouse, is late, as on a slow link. */
  public RawTerminal quitWithReportsOnTheirWay(String key) throws IOException {
    return send(key).await("⎋[<u").send("⎋[113;1:3u⎋[<35;9;9M").await("⎋[c").send("⎋[?62;c");
  }

  private String seen() {
    try {
      return new String(Files.readAllBytes(output), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public void close() {
    process.descendants().forEach(ProcessHandle::destroyForcibly);
    process.destroyForcibly().onExit().join();
  }
}

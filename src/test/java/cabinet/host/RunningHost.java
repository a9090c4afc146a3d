package cabinet.host;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import cabinet.testing.Needs;
import cabinet.testing.Programs;
import cabinet.testing.Tmux;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.ProcessBuilder.Redirect;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The real {@code cabinet serve}, on free ports of the loopback address. */
public final class RunningHost implements AutoCloseable {
  public final Process process;
  public final int sshPort;
  public final URI url;
  public final String hostKey;
  private final Path log;

  public RunningHost(Path home, String... options) throws IOException {
    List<String> arguments = new ArrayList<>(List.of("serve", "--ssh", "0"));
    arguments.addAll(List.of(options));
    if (!arguments.contains("--http")) {
      arguments.addAll(List.of("--http", "0"));
    }
    log = Files.createDirectories(home).resolve("serve.log");
    process =
        Programs.cabinet(home, arguments.toArray(String[]::new))
            .redirectError(Redirect.appendTo(log.toFile()))
            .start();
    String said = process.inputReader(UTF_8).lines().limit(3).collect(joining("\n"));
    Matcher lines =
        Pattern.compile("SSH: +ssh -p (\\d+) NAME@127.0.0.1\nBrowser: +(\\S+)\nHost key: (\\S+)")
            .matcher(said);
    assertThat(lines.matches()).as(said + log()).isTrue();
    sshPort = Integer.parseInt(lines.group(1));
    url = URI.create(lines.group(2));
    hostKey = lines.group(3);
  }

  /** Makes an SSH key of the given type, and returns its file. */
  public static Path newKey(Path folder, String name, String type) {
    Needs.program("ssh");
    Path key = folder.resolve(name);
    assertThat(
            Programs.run(
                    new ProcessBuilder(
                        "ssh-keygen", "-q", "-t", type, "-N", "", "-f", key.toString()))
                .status())
        .isZero();
    return key;
  }

  /** The OpenSSH command that connects under a name with only the given key, or with none. */
  public List<String> ssh(String name, Path key, String... options) {
    List<String> command =
        new ArrayList<>(
            List.of(
                "ssh",
                "-F/dev/null",
                "-oStrictHostKeyChecking=no",
                "-oUserKnownHostsFile=/dev/null",
                "-oIdentityAgent=none",
                "-oLogLevel=INFO",
                "-p" + sshPort,
                "-l" + name,
                key == null ? "-oPubkeyAuthentication=no" : "-i" + key));
    command.addAll(List.of(options));
    command.add("127.0.0.1");
    return command;
  }

  /** Runs a command over SSH, with no terminal. */
  public Programs.Result ask(String name, Path key, String command) {
    return Programs.run(
        new ProcessBuilder(
            Stream.concat(ssh(name, key, "-T").stream(), Stream.of(command)).toList()));
  }

  /** Connects from a terminal, and says how that ended afterwards. */
  public Tmux connect(Tmux terminal, String name, Path key) {
    return terminal.run("clear; " + String.join(" ", ssh(name, key)) + "; echo status $?");
  }

  public String log() {
    try {
      return Files.readString(log);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public void awaitLog(String text) {
    Programs.await("'" + text + "' in the log", this::log, lines -> lines.contains(text));
  }

  @Override
  public void close() {
    process.destroyForcibly().onExit().join();
  }
}

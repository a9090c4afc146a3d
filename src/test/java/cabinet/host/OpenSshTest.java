package cabinet.host;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.cli.Shell;
import cabinet.testing.Programs;
import cabinet.testing.RawTerminal;
import cabinet.testing.Tmux;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** OpenSSH as people set it up: with an agent, with a shared connection, in a modern terminal. */
class OpenSshTest {
  @TempDir Path home;
  private RunningHost host;
  private Path key;

  @BeforeEach
  void serve() throws IOException {
    host = new RunningHost(home, "--max-per-address", "3");
    key = RunningHost.newKey(home, "key", "ed25519");
  }

  @AfterEach
  void stop() {
    host.close();
  }

  private static Programs.Result run(List<String> ssh, String... command) {
    return Programs.run(
        new ProcessBuilder(Stream.concat(ssh.stream(), Stream.of(command)).toList()));
  }

  /** Asks for a list with an agent that holds just these keys, and says whom the host saw. */
  private String whoIs(String name, List<Path> keys, String... options) {
    List<String> ssh = host.ssh(name, null, options);
    ssh.removeAll(List.of("-oIdentityAgent=none", "-oPubkeyAuthentication=no"));
    ssh.add(1, "-oIdentityFile=" + home.resolve("absent"));
    String add = "ssh-add -q " + String.join(" ", keys.stream().map(Path::toString).toList());
    ssh.addAll(0, List.of("ssh-agent", "sh", "-c", add + " && exec \"$@\"", "sh"));
    Programs.Result result = run(ssh, "ps");
    assertThat(result.status()).as(result.err()).isZero();
    assertThat(result.err()).doesNotContain("guest");
    return host.log().replaceFirst("(?s).* command [^\n]* name=\"(\\w+)\".*", "$1");
  }

  @Test
  void aKnownKeyWinsWhereverItIsInTheAgent() {
    Path second = RunningHost.newKey(home, "second", "rsa");
    Path third = RunningHost.newKey(home, "third", "ecdsa");
    assertThat(whoIs("ada", List.of(key))).isEqualTo("ada");
    assertThat(whoIs("other", List.of(second, key))).isEqualTo("ada");
    assertThat(whoIs("other", List.of(key, second))).isEqualTo("ada");
    assertThat(whoIs("other", List.of(third, second, key), "-oBatchMode=yes")).isEqualTo("ada");
    assertThat(new Shell(home).run("players").out()).contains("ada").doesNotContain("other");
  }

  @Test
  void aNewcomerWithManyKeysBecomesOnePlayer() {
    List<Path> keys =
        IntStream.range(0, 25)
            .mapToObj(i -> RunningHost.newKey(home, "key" + i, "ed25519"))
            .toList();
    assertThat(whoIs("bo", keys, "-oPreferredAuthentications=publickey")).isEqualTo("bo");
    assertThat(whoIs("other", keys.reversed())).isEqualTo("bo");
  }

  @Test
  void aNewcomerWhoseFirstKeyCannotSignJoinsByTheNext() throws IOException {
    Path lost = RunningHost.newKey(home, "lost", "ed25519");
    Files.delete(lost);
    assertThat(run(host.ssh("cy", Path.of(lost + ".pub"), "-i" + key), "ps").err())
        .doesNotContain("guest");
    assertThat(whoIs("other", List.of(key))).isEqualTo("cy");
  }

  @Test
  void windowsThatShareAConnectionEndAloneAndCountAgainstItsLimits() throws InterruptedException {
    List<String> ssh = host.ssh("ada", key, "-oControlMaster=auto", "-S" + home.resolve("shared"));
    String line = "clear; " + String.join(" ", ssh) + "; echo status $?";
    try (Tmux first = new Tmux(home);
        Tmux second = new Tmux(home);
        Tmux third = new Tmux(home)) {
      first.run(line).await("Type 's'").press("s", "i").await("(immortal)");
      assertThat(run(ssh, "scores").status()).isZero();
      second.run(line).await("Type 's'");
      third.run(line).await("Type 's'");
      assertThat(run(ssh, "scores").err()).contains("too many connections from your address");
      second.press("q").await("status 0");
      assertThat(run(ssh, "ps").out()).contains("escape");
      // Longer than a channel that has ended is waited for.
      Thread.sleep(4000);
      third.press("q").await("status 0");
      first.press("Escape").await("0: Escape!").press("q").await("status 0");
      assertThat(first.ask("#{alternate_on} #{cursor_flag}")).isEqualTo("0 1");
    }
  }

  @Test
  void aHostThatStopsGivesEveryTerminalBack() {
    try (Tmux tmux = new Tmux(home)) {
      host.connect(tmux, "ada", key).await("Type 's'");
      host.process.destroy();
      tmux.await("The arcade is closing.").await("status 0").run("echo $((6 * 7))").await("\n42");
      assertThat(tmux.ask("#{alternate_on} #{cursor_flag}")).isEqualTo("0 1");
    }
  }

  private RawTerminal connect() throws IOException {
    return new RawTerminal(home, String.join(" ", host.ssh("ada", key))).await("quit");
  }

  @Test
  void reportsThatAreStillOnTheirWayDoNotReachTheShell() throws IOException {
    try (RawTerminal terminal = connect()) {
      terminal.quitWithReportsOnTheirWay("q");
      terminal.await("status 0").send("ls\n").await("the shell got <ls>");
    }
  }

  @Test
  void onACyrillicLayoutLettersAreCommandsAndANameIsCyrillic() throws IOException {
    try (RawTerminal terminal = connect()) {
      terminal.send("ф⎋[1090::110;;1090u⎋[1075::117;5u⎋[1103:1071:122;2;1071uна\r");
      terminal.quitWithReportsOnTheirWay("⎋[1089::99;5u").await("status 0");
    }
    assertThat(new Shell(home).run("players").out()).contains("Яна");
  }

  @Test
  void aFastMouseIsNoFlood() throws IOException {
    try (RawTerminal terminal = connect()) {
      for (int i = 0; i < 5000; i++) {
        terminal.send("⎋[<35;" + (1 + i % 80) + ";12M");
      }
      terminal.quitWithReportsOnTheirWay("q").await("status 0");
    }
  }

  @Test
  void aFloodOfKeysIsOneEvenAmongMovesOfTheMouse() throws IOException {
    try (RawTerminal terminal = connect()) {
      terminal.send("⎋[<35;1;1Mzzzzzz".repeat(3000)).await("input").await("status 1");
    }
  }
}

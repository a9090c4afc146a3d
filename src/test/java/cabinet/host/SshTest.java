package cabinet.host;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.Key;
import cabinet.api.Size;
import cabinet.cli.Shell;
import cabinet.testing.Programs;
import cabinet.testing.Tmux;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.util.List;
import org.apache.sshd.client.SshClient;
import org.apache.sshd.client.auth.keyboard.UserInteraction;
import org.apache.sshd.client.channel.ChannelShell;
import org.apache.sshd.client.config.hosts.HostConfigEntryResolver;
import org.apache.sshd.client.session.ClientSession;
import org.apache.sshd.common.keyprovider.KeyIdentityProvider;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** One host, met through the real OpenSSH client. Each test has players of its own. */
class SshTest {
  @TempDir static Path home;
  private static RunningHost host;

  @BeforeAll
  static void serve() throws IOException {
    host = new RunningHost(home, "--stall-seconds", "8");
  }

  @AfterAll
  static void stop() {
    host.close();
  }

  @ParameterizedTest
  @ValueSource(strings = {"ed25519", "ecdsa", "rsa"})
  void theKeyIsThePlayerAndTheNameIsNot(String type) {
    Path key = RunningHost.newKey(home, "own-" + type, type);
    try (Tmux tmux = new Tmux(home)) {
      host.connect(tmux, "ada", key)
          .await("Type 's'")
          .press("s")
          .await("Bonus")
          .press("C-c")
          .await("Your games are saved.")
          .await("status 0");
      assertThat(tmux.ask("#{alternate_on} #{cursor_flag}")).isEqualTo("0 1");
    }
    assertThat(host.ask("somebody", key, "ps").out())
        .containsPattern("0 +escape")
        .doesNotContain("\033");
    assertThat(
            host.ask("ada", RunningHost.newKey(home, "other-" + type, "ed25519"), "ps --json")
                .out()
                .strip())
        .isEqualTo("[]");
  }

  @Test
  void aDroppedConnectionSuspendsTheGame() {
    Path key = RunningHost.newKey(home, "dropped", "ed25519");
    try (Tmux tmux = new Tmux(home)) {
      host.connect(tmux, "dropped", key)
          .await("Type 's'")
          .press("s", "i")
          .await("Bonus 49")
          .program()
          .destroyForcibly();
      host.awaitLog("name=\"dropped\" reason=\"The connection was closed. Your games are saved.\"");
      tmux.run("stty sane");
      host.connect(tmux, "dropped", key)
          .await("0: Escape!")
          .press("Right", "r")
          .await("(immortal)");
      tmux.resize(new Size(10, 40));
      tmux.await("Needs 80 x 24");
    }
  }

  @Test
  void aGuestIsToldAndLeavesNothingBehind() {
    try (Tmux tmux = new Tmux(home)) {
      host.connect(tmux, "visitor", null)
          .await("a guest's games are not kept")
          .press("s")
          .await("Bonus")
          .press("Escape")
          .await("0: Escape!")
          .press("q")
          .await("status 0");
    }
    assertThat(new Shell(home).run("players").out()).doesNotContain("visitor");
    assertThat(
            Programs.run(
                    new ProcessBuilder(host.ssh("x", null, "-oKbdInteractiveAuthentication=no")))
                .err())
        .containsPattern("denied \\((publickey|keyboard-interactive|,)+\\)");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "ls /",
        "escape check /etc/passwd",
        "add x.java",
        "ps; id",
        "scores --help",
        "scp -t ."
      })
  void anythingButTheListsSaysWhatWorks(String command) {
    Programs.Result result = host.ask("x", null, command);
    assertThat(result.status()).isEqualTo(1);
    assertThat(result.out()).isEmpty();
    assertThat(result.err()).contains("'ps' and 'scores' work");
  }

  @Test
  void thereIsNoForwardingAndNoSftp() {
    assertThat(
            Programs.run(
                    new ProcessBuilder(host.ssh("x", null, "-W127.0.0.1:" + host.url.getPort())))
                .err())
        .contains("stdio forwarding failed");
    assertThat(
            Programs.run(
                    new ProcessBuilder(
                        host.ssh(
                            "x",
                            null,
                            "-N",
                            "-oExitOnForwardFailure=yes",
                            "-R0:127.0.0.1:" + host.url.getPort())))
                .err())
        .contains("forwarding failed");
    List<String> sftp = host.ssh("x", null, "-s");
    sftp.add("sftp");
    assertThat(Programs.run(new ProcessBuilder(sftp)).err()).contains("subsystem request failed");
  }

  @Test
  void aStalledClientIsPausedAndCutOffWhileItsSpectatorAndNeighbourPlayOn() {
    Path key = RunningHost.newKey(home, "stalled", "ed25519");
    try (Tmux tmux = new Tmux(home);
        Tab healthy = new Tab(host.url)) {
      host.connect(tmux, "stalled", key)
          .await("Type 's'")
          .press("a", "v")
          .await("welcome")
          .press("Escape")
          .await("Type 's'")
          .press("s", "i")
          .await("(immortal)");
      healthy
          .await("Type 's'")
          .type("w")
          .await("stalled")
          .press(Key.ENTER)
          .await("(immortal)")
          .type("iyr")
          .press(Key.TAB);
      int seen = bonus(healthy.screen());
      Programs.await("play to go on", healthy::screen, screen -> bonus(screen) < seen - 3);
      assertThat(tmux.screen()).as("no spectator's key reaches the game").contains("(immortal)");

      ProcessHandle client = tmux.program();
      Programs.run(new ProcessBuilder("kill", "-s", "STOP", "" + client.pid()));
      healthy.press(Key.ESCAPE, Key.ESCAPE).type("si").await("Bonus 480");
      host.awaitLog("name=\"stalled\" reason=\"The connection stopped taking frames.");
      client.destroyForcibly();
      assertThat(healthy.closed).isNotDone();
      assertThat(host.ask("stalled", key, "ps").out()).contains("escape").doesNotContain("in play");
    }
  }

  private static int bonus(String screen) {
    return Integer.parseInt(screen.replaceAll("(?s).*Bonus (-?\\d+).*", "$1"));
  }

  @Test
  void showingSomebodysPublicKeyWithoutItsSecretMakesAGuest() throws Exception {
    KeyPairGenerator keys = KeyPairGenerator.getInstance("EC");
    KeyPair owner = keys.generateKeyPair();
    assertThat(firstScreen(owner, 0, 0, "s\033[27u", "0: Escape!")).doesNotContain("guest");
    assertThat(
            firstScreen(
                new KeyPair(owner.getPublic(), keys.generateKeyPair().getPrivate()),
                2_000_000_000,
                50_000,
                "",
                "guest"))
        .doesNotContain("0: Escape!")
        .hasSizeLessThan(100_000);
  }

  /** What the library's own client is sent, on a terminal of any size, until a text appears. */
  private static String firstScreen(KeyPair key, int columns, int rows, String keys, String awaited)
      throws IOException {
    try (SshClient client = SshClient.setUpDefaultClient()) {
      client.setHostConfigEntryResolver(HostConfigEntryResolver.EMPTY);
      client.setKeyIdentityProvider(KeyIdentityProvider.wrapKeyPairs(key));
      client.setUserInteraction(
          new UserInteraction() {
            @Override
            public String[] interactive(
                ClientSession session,
                String name,
                String instruction,
                String language,
                String[] prompts,
                boolean[] echo) {
              return new String[0];
            }

            @Override
            public String getUpdatedPassword(
                ClientSession session, String prompt, String language) {
              return "";
            }
          });
      client.start();
      ClientSession session = client.connect("x", "127.0.0.1", host.sshPort).verify().getSession();
      session.auth().verify();
      ByteArrayOutputStream screen = new ByteArrayOutputStream();
      ChannelShell shell = session.createShellChannel();
      shell.setPtyColumns(columns);
      shell.setPtyLines(rows);
      shell.setPtyType("xterm");
      shell.setOut(screen);
      shell.open().verify();
      shell.getInvertedIn().write(keys.getBytes(UTF_8));
      shell.getInvertedIn().flush();
      return Programs.await(awaited, () -> screen.toString(UTF_8), text -> text.contains(awaited));
    }
  }
}

package cabinet.bench;

import cabinet.api.Key;
import cabinet.host.RunningHost;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyPair;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.apache.sshd.common.config.keys.PublicKeyEntry;

/** The usual way to host a terminal game: a process for each player, behind ttyd or sshd. */
record Ninvaders(int players, List<Key> keys, int seconds) {
  private static final String GAME = "/usr/games/ninvaders";

  Optional<Crowd.Cost> behindTtyd() throws Exception {
    int port = freePort();
    try (SocketBots sockets = new SocketBots()) {
      return measure(
          List.of(
              "ttyd", "--writable", "--interface=127.0.0.1", "--port=" + port, "--debug=0", GAME),
          () ->
              sockets.connect(
                  HostBench.loopback(port),
                  "/ws",
                  "Sec-WebSocket-Protocol: tty\r\n",
                  "{\"columns\":80,\"rows\":24}",
                  key -> "0" + Bot.typed(key)));
    }
  }

  /** An sshd of the benchmark's own, which takes one throwaway key and runs only the game. */
  Optional<Crowd.Cost> behindSshd() throws Exception {
    int port = freePort();
    Path folder = Homes.with(0, 0).toAbsolutePath();
    KeyPair identity = SshBots.newKey();
    Path admitted =
        Files.writeString(
            folder.resolve("admitted"), PublicKeyEntry.toString(identity.getPublic()));
    try (SshBots shells = new SshBots()) {
      return measure(
          List.of(
              "/usr/sbin/sshd",
              "-D",
              "-e",
              "-f/dev/null",
              "-h" + RunningHost.newKey(folder, "host", "ed25519"),
              "-oListenAddress=127.0.0.1:" + port,
              "-oAuthorizedKeysFile=" + admitted,
              "-oAuthenticationMethods=publickey",
              "-oStrictModes=no",
              "-oDisableForwarding=yes",
              // The user's own shell start-up files would be counted against the peer.
              "-oSetEnv=HOME=" + folder,
              "-oPidFile=none",
              "-oLogLevel=FATAL",
              "-oForceCommand=exec " + GAME),
          () -> shells.connect(port, System.getProperty("user.name"), identity));
    }
  }

  private Optional<Crowd.Cost> measure(List<String> command, Callable<Bot> visitor)
      throws Exception {
    Process server;
    try {
      server = new ProcessBuilder(command).inheritIO().start();
    } catch (IOException missing) {
      System.out.println("To measure this peer, install ninvaders and " + command.getFirst() + ".");
      return Optional.empty();
    }
    try {
      Thread.sleep(500);
      Usage idle = Usage.of(server.toHandle());
      Crowd crowd = new Crowd();
      for (int i = 0; i < players; i++) {
        crowd.add(visitor.call(), keys, false);
      }
      crowd.play(server.toHandle(), idle, 3);
      return Optional.of(crowd.play(server.toHandle(), idle, seconds));
    } finally {
      server.descendants().forEach(ProcessHandle::destroy);
      server.destroy();
    }
  }

  private static int freePort() throws IOException {
    try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      return free.getLocalPort();
    }
  }
}

package cabinet.host.ssh;

import cabinet.host.Host;
import cabinet.kernel.Kernel;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.security.KeyPair;
import java.util.List;
import java.util.Optional;
import org.apache.sshd.common.config.keys.KeyUtils;
import org.apache.sshd.common.keyprovider.KeyPairProvider;
import org.apache.sshd.core.CoreModuleProperties;
import org.apache.sshd.server.SshServer;
import org.apache.sshd.server.auth.keyboard.UserAuthKeyboardInteractiveFactory;
import org.apache.sshd.server.forward.RejectAllForwardingFilter;

/** The SSH server. It offers the console and a few lists: no shell, forwarding, agent or files. */
public final class SshListener implements AutoCloseable {
  /** What a command prints, and its exit status. */
  public record Answer(String out, String err, int status) {}

  /** Answers a command that was given in place of the console. */
  public interface Lists {
    Answer answer(Kernel kernel, List<String> words);
  }

  /** A newcomer offers every key that they have before one is taken. */
  private static final int MOST_KEYS = 100;

  private final SshServer server = SshServer.setUpDefaultServer();
  private final KeyPair hostKey;
  private final Channels channels;

  public SshListener(Host host, InetSocketAddress address, Lists lists) throws IOException {
    hostKey = HostKey.of(host.accounts().store());
    channels = new Channels(host);
    SshAuthenticator authenticator = new SshAuthenticator(host);
    server.setHost(address.getAddress().getHostAddress());
    server.setPort(address.getPort());
    server.setKeyPairProvider(KeyPairProvider.wrap(hostKey));
    server.setUserAuthFactories(
        List.of(
            KeyLogin.factory(host.accounts().store()),
            UserAuthKeyboardInteractiveFactory.INSTANCE));
    server.setPublickeyAuthenticator(authenticator);
    server.setKeyboardInteractiveAuthenticator(authenticator);
    server.addSessionListener(authenticator);
    server.setChannelFactories(List.of(channels));
    server.setGlobalRequestHandlers(List.of());
    server.setForwardingFilter(RejectAllForwardingFilter.INSTANCE);
    server.setShellFactory(_ -> new SshChannelHandler(host, channels, lists, Optional.empty()));
    server.setCommandFactory(
        (_, command) -> new SshChannelHandler(host, channels, lists, Optional.of(command)));
    CoreModuleProperties.AUTH_TIMEOUT.set(server, host.limits().login());
    CoreModuleProperties.IDLE_TIMEOUT.set(server, host.limits().idle().plusSeconds(10));
    CoreModuleProperties.NIO2_READ_TIMEOUT.set(server, host.limits().idle().plusSeconds(20));
    CoreModuleProperties.MAX_AUTH_REQUESTS.set(server, MOST_KEYS);
    CoreModuleProperties.NIO2_READ_BUFFER_SIZE.set(server, 4096);
    CoreModuleProperties.SOCKET_BACKLOG.set(server, 512);
    CoreModuleProperties.TCP_NODELAY.set(server, true);
    CoreModuleProperties.SERVER_IDENTIFICATION.set(server, "Cabinet");
    server.start();
  }

  public int port() {
    return server.getPort();
  }

  /** What a client shows on its first connection, for players to compare. */
  public String fingerprint() {
    return KeyUtils.getFingerPrint(hostKey.getPublic());
  }

  @Override
  public void close() throws IOException {
    try {
      channels.awaitClosed();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    server.stop(true);
  }
}

package cabinet.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import cabinet.api.Key;
import java.io.IOException;
import java.io.OutputStream;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import org.apache.sshd.client.SshClient;
import org.apache.sshd.client.channel.ChannelShell;
import org.apache.sshd.client.config.hosts.HostConfigEntryResolver;
import org.apache.sshd.client.session.ClientSession;
import org.apache.sshd.common.keyprovider.KeyIdentityProvider;
import org.apache.sshd.core.CoreModuleProperties;

/** SSH clients, each with a key of its own, using the cipher that OpenSSH prefers. */
final class SshBots implements AutoCloseable {
  private final SshClient client = SshClient.setUpDefaultClient();

  SshBots() {
    client.setHostConfigEntryResolver(HostConfigEntryResolver.EMPTY);
    client.setKeyIdentityProvider(KeyIdentityProvider.EMPTY_KEYS_PROVIDER);
    client.setKeyExchangeFactories(
        client.getKeyExchangeFactories().stream()
            .filter(kex -> kex.getName().startsWith("curve25519"))
            .toList());
    CoreModuleProperties.TCP_NODELAY.set(client, true);
    CoreModuleProperties.NIO_WORKERS.set(client, 1);
    client.start();
  }

  Bot connect(int port) throws IOException, GeneralSecurityException {
    return connect(port, "bot", newKey());
  }

  static KeyPair newKey() throws GeneralSecurityException {
    KeyPairGenerator keys = KeyPairGenerator.getInstance("EC");
    keys.initialize(256);
    return keys.generateKeyPair();
  }

  Bot connect(int port, String user, KeyPair identity) throws IOException {
    ClientSession session = client.connect(user, "127.0.0.1", port).verify().getSession();
    session.addPublicKeyIdentity(identity);
    session.auth().verify();
    ChannelShell shell = session.createShellChannel();
    shell.setPtyType("xterm-256color");
    Bot bot =
        new Bot() {
          @Override
          void press(Key key) throws IOException {
            shell.getInvertedIn().write(typed(key).getBytes(UTF_8));
            shell.getInvertedIn().flush();
          }
        };
    shell.setOut(
        new OutputStream() {
          @Override
          public void write(int unused) {
            bot.received(1);
          }

          @Override
          public void write(byte[] data, int from, int length) {
            bot.received(length);
          }
        });
    shell.open().verify();
    return bot;
  }

  @Override
  public void close() {
    client.stop();
  }
}

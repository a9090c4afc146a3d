package cabinet.host.ssh;

import cabinet.accounts.AccountStore;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import org.apache.sshd.common.NamedResource;
import org.apache.sshd.common.config.keys.KeyUtils;
import org.apache.sshd.common.config.keys.writer.openssh.OpenSSHKeyPairResourceWriter;
import org.apache.sshd.common.keyprovider.KeyPairProvider;
import org.apache.sshd.common.util.security.SecurityUtils;

/** The host's Ed25519 key, made once and kept in the private database. */
final class HostKey {
  private HostKey() {}

  static KeyPair of(AccountStore accounts) throws IOException {
    byte[] stored = accounts.secret("ssh-host-key", HostKey::generate);
    try {
      return SecurityUtils.loadKeyPairIdentities(
              null, NamedResource.ofName("the host key"), new ByteArrayInputStream(stored), null)
          .iterator()
          .next();
    } catch (GeneralSecurityException e) {
      throw new IOException("the host key is damaged", e);
    }
  }

  private static byte[] generate() {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    try {
      OpenSSHKeyPairResourceWriter.INSTANCE.writePrivateKey(
          KeyUtils.generateKeyPair(KeyPairProvider.SSH_ED25519, 256), "cabinet", null, out);
    } catch (IOException | GeneralSecurityException e) {
      throw new IllegalStateException("no host key could be made", e);
    }
    return out.toByteArray();
  }
}

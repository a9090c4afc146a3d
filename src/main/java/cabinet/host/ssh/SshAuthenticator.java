package cabinet.host.ssh;

import cabinet.accounts.Credential;
import cabinet.api.Refusal;
import cabinet.host.Host;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.security.PublicKey;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.apache.sshd.common.AttributeRepository.AttributeKey;
import org.apache.sshd.common.config.keys.KeyUtils;
import org.apache.sshd.common.config.keys.OpenSshCertificate;
import org.apache.sshd.common.session.Session;
import org.apache.sshd.common.session.SessionListener;
import org.apache.sshd.server.auth.keyboard.InteractiveChallenge;
import org.apache.sshd.server.auth.keyboard.KeyboardInteractiveAuthenticator;
import org.apache.sshd.server.auth.pubkey.PublickeyAuthenticator;
import org.apache.sshd.server.session.ServerSession;

/** Counts connections in, and learns who each is: the holder of a key, or a guest. */
final class SshAuthenticator
    implements SessionListener, PublickeyAuthenticator, KeyboardInteractiveAuthenticator {
  private static final int TOO_MANY_CONNECTIONS = 12;
  private static final AttributeKey<Credential> KEY = new AttributeKey<>();
  private static final AttributeKey<Runnable> EXIT = new AttributeKey<>();
  private static final AttributeKey<Refusal> REFUSAL = new AttributeKey<>();

  private final Host host;

  SshAuthenticator(Host host) {
    this.host = host;
  }

  /** The key that a session which has logged in proved, if it is not a guest's. */
  static Optional<Credential> credentialOf(Session session) {
    return Optional.ofNullable(session.getAttribute(KEY));
  }

  static Credential credentialOf(PublicKey key) {
    return Credential.of(Credential.Kind.KEY, KeyUtils.getFingerPrint(key));
  }

  static boolean isOpenSsh(Session session) {
    return session.getClientVersion().contains("OpenSSH");
  }

  static String addressOf(Session session) {
    return ((InetSocketAddress) session.getIoSession().getRemoteAddress())
        .getAddress()
        .getHostAddress();
  }

  @Override
  public void sessionCreated(Session session) {
    try {
      session.setAttribute(EXIT, host.limiter().enter(addressOf(session)));
    } catch (Refusal refusal) {
      host.log().refusal("ssh", addressOf(session), refusal);
      session.setAttribute(REFUSAL, refusal);
      // One that never speaks is not counted, so it must not linger.
      CompletableFuture.delayedExecutor(1, TimeUnit.SECONDS).execute(() -> session.close(true));
    }
  }

  /**
   * This is the first moment at which a client can be told why, and comes before any costly maths.
   */
  @Override
  public void sessionPeerIdentificationReceived(
      Session session, String version, List<String> extraLines) {
    Refusal refusal = session.getAttribute(REFUSAL);
    if (refusal != null) {
      try {
        session.disconnect(TOO_MANY_CONNECTIONS, refusal.getMessage());
      } catch (IOException gone) {
        session.close(true);
      }
    }
  }

  @Override
  public void sessionClosed(Session session) {
    Optional.ofNullable(session.getAttribute(EXIT)).ifPresent(Runnable::run);
  }

  /**
   * Any key will do, but this is asked before its signature is checked, so it proves nothing yet.
   */
  @Override
  public boolean authenticate(String name, PublicKey key, ServerSession session) {
    session.setAttribute(KEY, credentialOf(key));
    return !(key instanceof OpenSshCertificate) && session.getAttribute(REFUSAL) == null;
  }

  @Override
  public InteractiveChallenge generateChallenge(
      ServerSession session, String name, String language, String methods) {
    InteractiveChallenge challenge = new InteractiveChallenge();
    challenge.setInteractionName("");
    challenge.setLanguageTag("");
    challenge.setInteractionInstruction(
        "You have no SSH key, so you play as a guest. A guest's games are not kept.");
    return challenge;
  }

  /** A guest is nobody, whichever keys they showed and failed to sign with on the way. */
  @Override
  public boolean authenticate(ServerSession session, String name, List<String> responses) {
    session.removeAttribute(KEY);
    return session.getAttribute(REFUSAL) == null;
  }
}

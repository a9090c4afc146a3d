package cabinet.host.ssh;

import cabinet.accounts.AccountStore;
import cabinet.accounts.Credential;
import cabinet.kernel.saving.StoreFailure;
import java.io.IOException;
import java.util.HashSet;
import java.util.Set;
import org.apache.sshd.common.AttributeRepository.AttributeKey;
import org.apache.sshd.common.SshConstants;
import org.apache.sshd.common.util.buffer.Buffer;
import org.apache.sshd.common.util.buffer.ByteArrayBuffer;
import org.apache.sshd.server.auth.UserAuthFactory;
import org.apache.sshd.server.auth.pubkey.UserAuthPublicKey;
import org.apache.sshd.server.auth.pubkey.UserAuthPublicKeyFactory;
import org.apache.sshd.server.session.ServerSession;
import org.jspecify.annotations.Nullable;

/**
 * Logging in by key, where a player's key wins over an unknown one that is offered before it.
 *
 * <p>A client offers its keys one by one and never says which is the last. But told of a partial
 * success, OpenSSH goes on through the rest and then starts over. So an unknown key is put off
 * once, and is taken when it comes round again. Nothing is signed until then. Other clients might
 * give up instead, so their first key is taken.
 */
final class KeyLogin extends UserAuthPublicKey {
  private static final AttributeKey<Set<Credential>> PUT_OFF = new AttributeKey<>();

  private final AccountStore accounts;

  private KeyLogin(AccountStore accounts) {
    this.accounts = accounts;
  }

  static UserAuthFactory factory(AccountStore accounts) {
    return new UserAuthPublicKeyFactory() {
      @Override
      public UserAuthPublicKey createUserAuth(ServerSession session) {
        return new KeyLogin(accounts);
      }
    };
  }

  /** Null tells the library that the request has been answered and has settled nothing. */
  @Override
  public @Nullable Boolean doAuth(Buffer request, boolean first) throws Exception {
    ServerSession session = getServerSession();
    try {
      if (first && SshAuthenticator.isOpenSsh(session) && isNew(keyIn(request), session)) {
        askForMore(session);
        return null;
      }
    } catch (StoreFailure failure) {
      // Going on could make a second player of somebody who is known.
      session.disconnect(
          SshConstants.SSH2_DISCONNECT_SERVICE_NOT_AVAILABLE,
          "The host cannot read its players just now.");
      return null;
    }
    return super.doAuth(request, first);
  }

  private boolean isNew(Credential key, ServerSession session) {
    return accounts.find(key).isEmpty()
        && session.computeAttributeIfAbsent(PUT_OFF, _ -> new HashSet<>()).add(key);
  }

  /** The key comes after whether the request is signed, and with which algorithm. */
  private static Credential keyIn(Buffer request) throws IOException {
    Buffer copy = new ByteArrayBuffer(request.getCompactData());
    copy.getBoolean();
    copy.getString();
    return SshAuthenticator.credentialOf(copy.getPublicKey());
  }

  private static void askForMore(ServerSession session) throws IOException {
    Buffer reply = session.createBuffer(SshConstants.SSH_MSG_USERAUTH_FAILURE);
    reply.putString(session.getUserAuthFactoriesNameList());
    reply.putBoolean(true);
    session.writePacket(reply);
  }
}

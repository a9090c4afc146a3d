package cabinet.host.web;

import cabinet.accounts.AccountStore;
import cabinet.accounts.Credential;
import cabinet.accounts.Player;
import java.security.SecureRandom;
import java.util.Base64;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Browsers' tokens. Only the host makes them, and one becomes a player when it first plays. */
final class BrowserTokens {
  private static final int MOST_WAITING = 10_000;
  private static final SecureRandom RANDOM = new SecureRandom();

  private final AccountStore accounts;

  /** Handed out, but not yet played with; the oldest first. */
  private final LinkedHashSet<String> waiting = new LinkedHashSet<>();

  private final Set<String> retired = ConcurrentHashMap.newKeySet();

  BrowserTokens(AccountStore accounts) {
    this.accounts = accounts;
  }

  static Credential credentialOf(String token) {
    return Credential.of(Credential.Kind.TOKEN, token);
  }

  boolean isValid(String token) {
    return !retired.contains(token)
        && (isWaiting(token) || accounts.find(credentialOf(token)).isPresent());
  }

  /** The token that a browser should have from now on, given the one that it has shown. */
  String refresh(String shown) {
    if (isValid(shown)) {
      return shown;
    }
    byte[] random = new byte[32];
    RANDOM.nextBytes(random);
    String token = Base64.getUrlEncoder().withoutPadding().encodeToString(random);
    Optional<Player> owner =
        retired.contains(shown) ? accounts.find(credentialOf(shown)) : Optional.empty();
    if (owner.isPresent()) {
      accounts.grant(owner.get().id(), credentialOf(token));
      accounts.revoke(credentialOf(shown));
    } else {
      await(token);
    }
    retired.remove(shown);
    return token;
  }

  /**
   * Has a token exchanged when its browser next calls, so that an earlier copy of it is worthless.
   */
  void retire(String token) {
    retired.add(token);
  }

  synchronized void settle(String token) {
    waiting.remove(token);
  }

  private synchronized boolean isWaiting(String token) {
    return waiting.contains(token);
  }

  private synchronized void await(String token) {
    waiting.add(token);
    if (waiting.size() > MOST_WAITING) {
      waiting.removeFirst();
    }
  }
}

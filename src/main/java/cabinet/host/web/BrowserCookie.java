package cabinet.host.web;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.util.stream.Collectors.joining;

import cabinet.accounts.AccountStore;
import cabinet.accounts.Credential;
import cabinet.accounts.Player;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.Base64;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.eclipse.jetty.http.HttpCookie;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;

/**
 * The cookie by which a browser proves its player. Its name is this host's own, since hosts on one
 * computer share their cookies, whatever their ports. It keeps a few tokens, so that one which is
 * unknown now, as after a restore, works again if its player comes back.
 */
public final class BrowserCookie {
  /** The one name that 0.1.0 used. It is read, and never written. */
  private static final String FIRST_NAME = "cabinet";

  private static final int MOST_TOKENS = 3;
  private static final Duration LIFE = Duration.ofDays(400);
  private static final Pattern TOKEN = Pattern.compile("[\\w-]{43}");
  private static final SecureRandom RANDOM = new SecureRandom();

  /** A browser's token that the host knows, and whose it is. */
  public record Holder(Player player, String token) {
    public Credential credential() {
      return credentialOf(token);
    }
  }

  private final AccountStore accounts;
  private final TrustedOrigins origins;
  private final String hostId;

  BrowserCookie(AccountStore accounts, TrustedOrigins origins) {
    this.accounts = accounts;
    this.origins = origins;
    hostId =
        new String(
            accounts.secret("host-id", () -> newToken().substring(0, 12).getBytes(US_ASCII)),
            US_ASCII);
  }

  /** What tells this host from any other that a browser has met at the same address. */
  public String hostId() {
    return hostId;
  }

  public static String newToken() {
    byte[] random = new byte[32];
    RANDOM.nextBytes(random);
    return Base64.getUrlEncoder().withoutPadding().encodeToString(random);
  }

  public static Credential credentialOf(String token) {
    return Credential.of(Credential.Kind.TOKEN, token);
  }

  public Optional<Holder> holderOf(Request request) {
    return Stream.concat(tokens(request, name()), tokens(request, FIRST_NAME))
        .flatMap(token ->
            accounts.find(credentialOf(token)).map(player -> new Holder(player, token)).stream())
        .findFirst();
  }

  /** Puts a token first in the cookie. On a shared computer that goes when the browser closes. */
  public void give(Request request, Response response, String token, boolean shared) {
    String value =
        Stream.concat(Stream.of(token), tokens(request, name()))
            .distinct()
            .limit(MOST_TOKENS)
            .collect(joining("."));
    Response.addCookie(
        response,
        HttpCookie.build(name(), value)
            .path("/")
            .httpOnly(true)
            .sameSite(HttpCookie.SameSite.LAX)
            .secure(origins.isSecure(request))
            .maxAge(shared ? -1 : LIFE.toSeconds())
            .build());
  }

  private String name() {
    return FIRST_NAME + "-" + hostId;
  }

  private static Stream<String> tokens(Request request, String name) {
    return Request.getCookies(request).stream()
        .filter(cookie -> cookie.getName().equals(name))
        .flatMap(cookie -> Stream.of(cookie.getValue().split("\\.", -1)))
        .filter(TOKEN.asMatchPredicate())
        .limit(MOST_TOKENS);
  }
}

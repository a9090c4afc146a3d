package cabinet.host.web;

import cabinet.api.Text;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.server.Request;

/**
 * The names under which the page is served, and what a request may be believed about.
 *
 * @param urls the addresses that players use, where those have a name or are behind a proxy
 */
record TrustedOrigins(List<URI> urls) {
  private static final Pattern ADDRESS = Pattern.compile("localhost|[0-9.]+|\\[[0-9a-f:.]+]");

  /**
   * Another site can point a name of its own at us, but not a bare address, or one of our names.
   */
  boolean knows(Request request) {
    String host = hostOf(request).replaceFirst(":[0-9]+$", "");
    return ADDRESS.matcher(host).matches()
        || urls.stream().anyMatch(url -> host.equalsIgnoreCase(url.getHost()));
  }

  boolean isOwnOrigin(Request request) {
    String origin = Text.lower(String.valueOf(request.getHeaders().get(HttpHeader.ORIGIN)));
    return origin.equals("http://" + hostOf(request))
        || urls.stream()
            .anyMatch(url -> origin.equalsIgnoreCase(url.getScheme() + "://" + url.getAuthority()));
  }

  boolean isSecure(Request request) {
    return urls.stream()
        .anyMatch(url ->
            url.getScheme().equals("https")
                && hostOf(request).equalsIgnoreCase(url.getAuthority()));
  }

  /**
   * Only a proxy on this machine, in front of a site that has been given a URL, may speak for
   * others.
   */
  String addressOf(Request request) {
    List<String> forwarded = request.getHeaders().getCSV(HttpHeader.X_FORWARDED_FOR, false);
    boolean proxied =
        !urls.isEmpty() && peerOf(request).getAddress().isLoopbackAddress() && !forwarded.isEmpty();
    return proxied
        ? forwarded.getLast().replaceAll("[^0-9a-fA-F:.]", "")
        : peerOf(request).getAddress().getHostAddress();
  }

  /** Whether a request comes from this machine itself, and not through a proxy on it. */
  boolean isFromOperator(Request request) {
    return peerOf(request).getAddress().isLoopbackAddress()
        && ADDRESS.matcher(hostOf(request).replaceFirst(":[0-9]+$", "")).matches()
        && !request.getHeaders().contains(HttpHeader.X_FORWARDED_FOR)
        && !request.getHeaders().contains(HttpHeader.FORWARDED);
  }

  private static String hostOf(Request request) {
    return Text.lower(Objects.requireNonNullElse(request.getHeaders().get(HttpHeader.HOST), ""));
  }

  private static InetSocketAddress peerOf(Request request) {
    return (InetSocketAddress) request.getConnectionMetaData().getRemoteSocketAddress();
  }
}

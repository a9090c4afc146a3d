package cabinet.host.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import cabinet.host.Host;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.Map;
import org.eclipse.jetty.http.HttpCookie;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;

/** Answers every request that is not the WebSocket's. */
final class HttpRoutes extends Handler.Abstract {
  private static final String COOKIE = "cabinet";
  private static final String PLAIN = "text/plain; charset=utf-8";
  private static final Map<String, String> GUARDS =
      Map.of(
          "Content-Security-Policy",
              "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
          "X-Content-Type-Options", "nosniff",
          "Referrer-Policy", "no-referrer",
          "Cross-Origin-Resource-Policy", "same-origin",
          "Cache-Control", "private, no-cache");

  private final Host host;
  private final TrustedOrigins site;
  private final BrowserTokens tokens;
  private final Assets assets = new Assets();

  HttpRoutes(Host host, TrustedOrigins site, BrowserTokens tokens) {
    this.host = host;
    this.site = site;
    this.tokens = tokens;
  }

  static String tokenOf(Request request) {
    return Request.getCookies(request).stream()
        .filter(cookie -> cookie.getName().equals(COOKIE))
        .map(HttpCookie::getValue)
        .findFirst()
        .orElse("");
  }

  static void say(Response response, Callback done, int status, String text) {
    send(response, done, status, new Assets.Asset(PLAIN, (text + "\n").getBytes(UTF_8)));
  }

  @Override
  public boolean handle(Request request, Response response, Callback done) throws IOException {
    String path = Request.getPathInContext(request);
    if (!site.knows(request)) {
      say(
          response,
          done,
          HttpStatus.FORBIDDEN_403,
          "This arcade does not go by that name. Its host can add the name with --url.");
    } else if (!request.getMethod().equals("GET") && !request.getMethod().equals("HEAD")) {
      say(response, done, HttpStatus.METHOD_NOT_ALLOWED_405, "Only GET works here.");
    } else if (path.equals("/healthz")) {
      boolean well = host.trouble().isEmpty();
      say(
          response,
          done,
          well ? HttpStatus.OK_200 : HttpStatus.SERVICE_UNAVAILABLE_503,
          well ? "ok" : "saving is failing");
    } else if (path.equals("/metrics") && site.isFromOperator(request)) {
      send(
          response,
          done,
          HttpStatus.OK_200,
          new Assets.Asset("text/plain; version=0.0.4; charset=utf-8", host.metrics().scrape()));
    } else {
      if (path.equals("/")) {
        giveToken(request, response);
      }
      assets
          .find(path)
          .ifPresentOrElse(
              asset -> send(response, done, HttpStatus.OK_200, asset),
              () -> say(response, done, HttpStatus.NOT_FOUND_404, "Not found."));
    }
    return true;
  }

  /**
   * A visit from another site's link comes without our cookie, and must not replace it. The page
   * asks again from our own origin before it connects.
   */
  private void giveToken(Request request, Response response) {
    if (!"cross-site".equals(request.getHeaders().get("Sec-Fetch-Site"))) {
      Response.addCookie(
          response,
          HttpCookie.build(COOKIE, tokens.refresh(tokenOf(request)))
              .path("/")
              .httpOnly(true)
              .sameSite(HttpCookie.SameSite.LAX)
              .secure(site.isSecure(request))
              .maxAge(Duration.ofDays(400).toSeconds())
              .build());
    }
  }

  private static void send(Response response, Callback done, int status, Assets.Asset asset) {
    response.setStatus(status);
    GUARDS.forEach(response.getHeaders()::put);
    response.getHeaders().put(HttpHeader.CONTENT_TYPE, asset.type());
    response.write(true, ByteBuffer.wrap(asset.body()), done);
  }
}

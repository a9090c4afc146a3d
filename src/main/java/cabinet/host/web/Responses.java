package cabinet.host.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import cabinet.frontend.web.WebFile;
import java.nio.ByteBuffer;
import java.util.Map;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;

/** Sends responses, each with the headers that keep the page to itself. */
public final class Responses {
  private static final Map<String, String> GUARDS =
      Map.of(
          "Content-Security-Policy",
              "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; manifest-src 'self'; worker-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
          "X-Content-Type-Options", "nosniff",
          "Referrer-Policy", "same-origin",
          "Cross-Origin-Resource-Policy", "same-origin");

  private Responses() {}

  /** Sends what no cache may keep. */
  public static void send(Response response, Callback done, int status, String type, byte[] body) {
    response.getHeaders().put(HttpHeader.CACHE_CONTROL, "no-store");
    write(response, done, status, type, body);
  }

  static void say(Response response, Callback done, int status, String text) {
    send(response, done, status, "text/plain; charset=utf-8", (text + "\n").getBytes(UTF_8));
  }

  /** Sends one of the app's files, which is the same for everybody, unless the browser has it. */
  static void send(Request request, Response response, Callback done, WebFile file) {
    String tag = "W/\"" + file.digest() + "\"";
    response
        .getHeaders()
        .put(HttpHeader.CACHE_CONTROL, "no-cache")
        .put(HttpHeader.ETAG, tag)
        .put(HttpHeader.VARY, "Accept-Encoding");
    if (tag.equals(request.getHeaders().get(HttpHeader.IF_NONE_MATCH))) {
      write(response, done, HttpStatus.NOT_MODIFIED_304, file.type(), new byte[0]);
    } else if (request.getHeaders().contains(HttpHeader.ACCEPT_ENCODING, "gzip")) {
      response.getHeaders().put(HttpHeader.CONTENT_ENCODING, "gzip");
      write(response, done, HttpStatus.OK_200, file.type(), file.gzipped());
    } else {
      write(response, done, HttpStatus.OK_200, file.type(), file.body());
    }
  }

  private static void write(
      Response response, Callback done, int status, String type, byte[] body) {
    response.setStatus(status);
    GUARDS.forEach(response.getHeaders()::put);
    response.getHeaders().put(HttpHeader.CONTENT_TYPE, type);
    response.write(true, ByteBuffer.wrap(body), done);
  }
}

package cabinet.host.web;

import cabinet.frontend.web.WebApp;
import cabinet.host.Host;
import cabinet.host.web.api.Api;
import java.io.IOException;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;

/** Answers every request that is not a WebSocket's. */
final class HttpRoutes extends Handler.Abstract {
  private final Host host;
  private final TrustedOrigins origins;
  private final WebApp app;
  private final Api api;

  HttpRoutes(Host host, TrustedOrigins origins, WebApp app, Api api) {
    this.host = host;
    this.origins = origins;
    this.app = app;
    this.api = api;
  }

  @Override
  public boolean handle(Request request, Response response, Callback done) throws IOException {
    String path = Request.getPathInContext(request);
    boolean reads = request.getMethod().equals("GET") || request.getMethod().equals("HEAD");
    if (!origins.knows(request)) {
      Responses.say(
          response,
          done,
          HttpStatus.FORBIDDEN_403,
          "This arcade does not go by that name. Its host can add the name with --url.");
    } else if (!reads && !origins.isOwnOrigin(request)) {
      Responses.say(
          response, done, HttpStatus.FORBIDDEN_403, "Only this arcade's own page may do that.");
    } else if (path.startsWith(Api.PREFIX)) {
      // It may wait for the disk, which must not use up the server's few threads.
      Thread.ofVirtual()
          .start(() -> api.answer(request, response, done, origins.addressOf(request)));
    } else if (!reads) {
      Responses.say(response, done, HttpStatus.METHOD_NOT_ALLOWED_405, "Only GET works here.");
    } else if (path.equals("/healthz")) {
      boolean well = host.trouble().isEmpty();
      Responses.say(
          response,
          done,
          well ? HttpStatus.OK_200 : HttpStatus.SERVICE_UNAVAILABLE_503,
          well ? "ok" : "saving is failing");
    } else if (path.equals("/metrics") && origins.isFromOperator(request)) {
      Responses.send(
          response,
          done,
          HttpStatus.OK_200,
          "text/plain; version=0.0.4; charset=utf-8",
          host.metrics().scrape());
    } else {
      app.find(path.equals("/") ? WebApp.INDEX : path.substring(1))
          .ifPresentOrElse(
              file -> Responses.send(request, response, done, file),
              () -> Responses.say(response, done, HttpStatus.NOT_FOUND_404, "Not found."));
    }
    return true;
  }
}

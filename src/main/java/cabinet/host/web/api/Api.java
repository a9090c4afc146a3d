package cabinet.host.web.api;

import static java.nio.charset.StandardCharsets.UTF_8;

import cabinet.api.Refusal;
import cabinet.host.Host;
import cabinet.host.web.BrowserCookie;
import cabinet.host.web.Responses;
import cabinet.kernel.saving.StoreFailure;
import com.google.gson.JsonParseException;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;

/** Finds the route for a request, and turns what goes wrong into plain words. */
public final class Api {
  public static final String PREFIX = "/api/";

  /** Answers one kind of request: with bytes, or with anything else as JSON. */
  interface Answerer {
    Object answer(Call call);
  }

  /** A method and a path, in which {@code #} stands for a number and {@code *} for a word. */
  record Route(Pattern line, Answerer answerer) {
    static Route of(String line, Answerer answerer) {
      return new Route(
          Pattern.compile(line.replace("#", "([0-9]{1,18})").replace("*", "([a-z0-9-]{1,40})")),
          answerer);
    }
  }

  /** A refusal that has a status of its own. */
  static final class Denial extends Refusal {
    private final int status;

    Denial(int status, String message) {
      super(message);
      this.status = status;
    }
  }

  private record Problem(String message) {}

  private final Host host;
  private final BrowserCookie cookie;
  private final List<Route> routes;

  public Api(Host host, BrowserCookie cookie) {
    this.host = host;
    this.cookie = cookie;
    routes =
        Stream.of(
                new RunRoutes(host).routes(),
                new ScoreRoutes(host).routes(),
                new AccountRoutes(host, cookie).routes())
            .flatMap(List::stream)
            .toList();
  }

  public void answer(Request request, Response response, Callback done, String address) {
    int status = HttpStatus.OK_200;
    Object answer;
    try {
      answer = route(request, response, address);
    } catch (StoreFailure failure) {
      status = HttpStatus.SERVICE_UNAVAILABLE_503;
      answer = new Problem(StoreFailure.IN_PUBLIC);
    } catch (Refusal refusal) {
      status = refusal instanceof Denial denial ? denial.status : HttpStatus.BAD_REQUEST_400;
      answer = new Problem(refusal.getMessage());
    } catch (JsonParseException nonsense) {
      status = HttpStatus.BAD_REQUEST_400;
      answer = new Problem("That request cannot be read.");
    } catch (RuntimeException fault) {
      host.log().fault(fault.toString());
      status = HttpStatus.INTERNAL_SERVER_ERROR_500;
      answer = new Problem("Something went wrong on the host.");
    }
    if (answer instanceof byte[] bytes) {
      Responses.send(response, done, status, "application/octet-stream", bytes);
    } else {
      Responses.send(
          response, done, status, "application/json", Call.JSON.toJson(answer).getBytes(UTF_8));
    }
  }

  private Object route(Request request, Response response, String address) {
    String line =
        request.getMethod() + " " + Request.getPathInContext(request).substring(PREFIX.length());
    for (Route route : routes) {
      Matcher path = route.line().matcher(line);
      if (path.matches()) {
        return route
            .answerer()
            .answer(new Call(host, request, response, path, address, cookie.holderOf(request)));
      }
    }
    throw new Denial(HttpStatus.NOT_FOUND_404, "There is nothing here.");
  }
}

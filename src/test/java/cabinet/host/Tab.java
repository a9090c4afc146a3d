package cabinet.host;

import static java.util.stream.Collectors.joining;

import cabinet.api.Key;
import cabinet.cli.Games;
import cabinet.render.Look;
import cabinet.testing.Programs;
import java.io.ByteArrayOutputStream;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.WebSocket;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What the page does, without a browser: it keeps a cookie, sends keys and reads the screen's text.
 */
public final class Tab implements WebSocket.Listener, AutoCloseable {
  private static final HttpClient HTTP = HttpClient.newHttpClient();

  public final CompletableFuture<String> closed = new CompletableFuture<>();
  public final String cookie;
  private final WebSocket socket;
  private final ByteArrayOutputStream message = new ByteArrayOutputStream();
  private final List<Integer> known = new ArrayList<>();
  private final int[] glyphs = new int[Look.WINDOW.area()];

  /** A browser that has never been here. */
  public Tab(URI url) {
    this(url, "");
  }

  public Tab(URI url, String earlierCookie) {
    cookie = cookieFrom(url, earlierCookie);
    socket = open(url, cookie, "http://" + url.getAuthority(), this);
  }

  public static HttpResponse<String> get(URI url, String... headers) {
    HttpRequest.Builder request = HttpRequest.newBuilder(url).version(HttpClient.Version.HTTP_1_1);
    return HTTP.sendAsync(
            (headers.length == 0 ? request : request.headers(headers)).build(),
            HttpResponse.BodyHandlers.ofString())
        .join();
  }

  public static String cookieFrom(URI url, String earlier) {
    return get(url, "Cookie", earlier)
        .headers()
        .firstValue("Set-Cookie")
        .orElseThrow()
        .replaceFirst(";.*", "");
  }

  public static WebSocket open(URI url, String cookie, String origin, WebSocket.Listener listener) {
    return HTTP.newWebSocketBuilder()
        .header("Cookie", cookie)
        .header("Origin", origin)
        .buildAsync(URI.create("ws://" + url.getAuthority() + "/play"), listener)
        .join();
  }

  public Tab send(String text) {
    socket.sendText(text, true).join();
    return this;
  }

  public Tab press(Key... keys) {
    Stream.of(keys).forEach(key -> send("down " + key.code()));
    return this;
  }

  public Tab type(String text) {
    return press(text.codePoints().mapToObj(Key::new).toArray(Key[]::new));
  }

  /** Highlights a game on the starting screen. */
  public Tab choose(String id) {
    await("Type 's'").press(Key.LEFT, Key.HOME);
    Games.CATALOGUE.games().stream()
        .takeWhile(game -> !game.id().equals(id))
        .forEach(_ -> press(Key.DOWN));
    return this;
  }

  public Tab await(String text) {
    Programs.await("'" + text + "'", this::screen, screen -> screen.contains(text));
    return this;
  }

  /** Answers a question, which is deaf at first, until it closes the connection. */
  public String agree() {
    await("Are you sure?");
    Programs.await(
        "the answer to count",
        () -> socket.sendText("down 121", true).isDone() && closed.isDone(),
        done -> done);
    return closed.join();
  }

  public String awaitClose() {
    Programs.await("the connection to close", closed::isDone, done -> done);
    return closed.join();
  }

  public synchronized String screen() {
    return IntStream.range(0, Look.WINDOW.rows())
        .mapToObj(row -> new String(glyphs, 80 * row, 80))
        .collect(joining("\n"));
  }

  @Override
  public synchronized CompletionStage<?> onBinary(WebSocket from, ByteBuffer data, boolean last) {
    while (data.hasRemaining()) {
      message.write(data.get());
    }
    if (last) {
      read(ByteBuffer.wrap(message.toByteArray()));
      message.reset();
    }
    from.request(1);
    return null;
  }

  @Override
  public CompletionStage<?> onClose(WebSocket from, int status, String reason) {
    closed.complete(status + " " + reason);
    return null;
  }

  @Override
  public void onError(WebSocket from, Throwable error) {
    closed.complete(error.toString());
  }

  @Override
  public void close() {
    socket.abort();
  }

  private void read(ByteBuffer in) {
    int flags = number(in);
    IntStream.range(0, (flags >> 3) + 2 * (flags & 1)).forEach(_ -> number(in));
    if ((flags & 1) != 0) {
      known.clear();
    }
    int at = 0;
    for (int code = number(in); code != 0; code = number(in)) {
      if (code % 2 == 1) {
        at += (code + 1) / 2;
      } else if (code == 2) {
        known.add(List.of(number(in), number(in), number(in)).getFirst());
        glyphs[at++] = known.getLast();
      } else {
        glyphs[at++] = known.get(code / 2 - 2);
      }
    }
  }

  private static int number(ByteBuffer in) {
    byte low = in.get();
    return (low & 0x7f) | (low < 0 ? number(in) << 7 : 0);
  }
}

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
 * The console as a page streams it, without a browser: it keeps a cookie, sends keys and reads the
 * screen's text.
 */
public final class Tab implements WebSocket.Listener, AutoCloseable {

  public final CompletableFuture<String> closed = new CompletableFuture<>();
  public final ApiClient api;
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
    api = new ApiClient(url, earlierCookie).join();
    cookie = api.cookie;
    socket = api.open("play", api.origin(), this);
  }

  /** A new player with a name, at the starting screen. */
  public static Tab named(URI url, String name) {
    return new Tab(url, ApiClient.named(url, name).cookie).await("Type 's'").await(name);
  }

  public static HttpResponse<String> get(URI url, String... headers) {
    HttpRequest.Builder request = HttpRequest.newBuilder(url).version(HttpClient.Version.HTTP_1_1);
    return ApiClient.HTTP
        .sendAsync(
            (headers.length == 0 ? request : request.headers(headers)).build(),
            HttpResponse.BodyHandlers.ofString())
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

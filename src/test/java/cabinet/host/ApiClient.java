package cabinet.host;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.WebSocket;
import java.util.Map;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * Makes the page's requests, without a browser. It keeps the cookie, and whom it takes itself for.
 */
public final class ApiClient {
  static final HttpClient HTTP =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

  public final URI url;
  public String cookie;
  public long player;

  public ApiClient(URI url, String cookie) {
    this.url = url;
    this.cookie = cookie;
  }

  /** A new player with a name. */
  public static ApiClient named(URI url, String name) {
    ApiClient client = new ApiClient(url, "").join();
    client.json("POST account", Map.of("name", name));
    return client;
  }

  /** Becomes a new player, unless the cookie is somebody's. */
  public ApiClient join() {
    player = json("POST me", Map.of()).at("/player/id").asLong();
    return this;
  }

  public ApiClient signIn(String code) {
    player = json("POST session", Map.of("code", code)).at("/player/id").asLong();
    return this;
  }

  public JsonNode get(String path) {
    return json("GET " + path, Map.of());
  }

  public JsonNode json(String line, Map<String, ?> body) {
    return JsonMapper.shared().readTree(bytes(line, JsonMapper.shared().writeValueAsBytes(body)));
  }

  /** The answer to a request that must succeed. */
  public byte[] bytes(String line, byte[] body) {
    HttpResponse<byte[]> response = send(line, body, origin());
    assertThat(response.statusCode())
        .as(() -> line + ": " + new String(response.body(), UTF_8))
        .isEqualTo(200);
    return response.body();
  }

  /** The status and the words with which a request is answered. */
  public String outcome(String line, Map<String, ?> body) {
    HttpResponse<byte[]> response =
        send(line, JsonMapper.shared().writeValueAsBytes(body), origin());
    return response.statusCode() + " " + new String(response.body(), UTF_8);
  }

  public HttpResponse<byte[]> send(String line, byte[] body, String origin) {
    String[] words = line.split(" ", 2);
    HttpRequest request =
        HttpRequest.newBuilder(url.resolve("api/" + words[1]))
            .method(
                words[0],
                words[0].equals("GET")
                    ? HttpRequest.BodyPublishers.noBody()
                    : HttpRequest.BodyPublishers.ofByteArray(body))
            .headers("Cookie", cookie, "Origin", origin, "Cabinet-Player", "" + player)
            .build();
    HttpResponse<byte[]> response =
        HTTP.sendAsync(request, HttpResponse.BodyHandlers.ofByteArray()).join();
    response
        .headers()
        .firstValue("Set-Cookie")
        .ifPresent(given -> cookie = given.replaceFirst(";.*", ""));
    return response;
  }

  public WebSocket open(String path, String origin, WebSocket.Listener listener) {
    return HTTP.newWebSocketBuilder()
        .header("Cookie", cookie)
        .header("Origin", origin)
        .buildAsync(URI.create("ws://" + url.getAuthority() + "/" + path), listener)
        .join();
  }

  public String origin() {
    return "http://" + url.getAuthority();
  }
}

package cabinet.host;

import java.net.URI;
import java.net.http.WebSocket;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Calls a browser's debugger. Chromium's protocol and WebDriver BiDi wrap their messages alike. */
public final class DebugSocket implements WebSocket.Listener {
  private final WebSocket socket;
  private final Consumer<JsonNode> events;
  private final Map<Integer, CompletableFuture<JsonNode>> calls = new ConcurrentHashMap<>();
  private final StringBuilder message = new StringBuilder();

  public DebugSocket(URI address, Consumer<JsonNode> events) {
    this.events = events;
    socket = ApiClient.HTTP.newWebSocketBuilder().buildAsync(address, this).join();
  }

  public JsonNode call(String method, Map<String, ?> parameters) {
    int id = calls.size();
    calls.put(id, new CompletableFuture<>());
    socket
        .sendText(
            JsonMapper.shared()
                .writeValueAsString(Map.of("id", id, "method", method, "params", parameters)),
            true)
        .join();
    return calls.get(id).orTimeout(60, TimeUnit.SECONDS).join();
  }

  @Override
  public CompletionStage<?> onText(WebSocket from, CharSequence part, boolean last) {
    message.append(part);
    if (last) {
      JsonNode reply = JsonMapper.shared().readTree(message.toString());
      message.setLength(0);
      if (reply.has("id")) {
        calls.get(reply.get("id").asInt()).complete(reply.path("result"));
      } else {
        events.accept(reply);
      }
    }
    from.request(1);
    return null;
  }
}

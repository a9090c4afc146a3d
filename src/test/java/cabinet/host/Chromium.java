package cabinet.host;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.testing.Needs;
import cabinet.testing.Programs;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** A real headless browser with a new profile, driven through its debugging protocol. */
public final class Chromium implements WebSocket.Listener, AutoCloseable {
  /** Exceptions in the page, and what the browser itself has objected to. */
  final Queue<String> complaints = new java.util.concurrent.ConcurrentLinkedQueue<>();

  private final Process process;
  private final WebSocket socket;
  private final Map<Integer, CompletableFuture<JsonNode>> calls = new ConcurrentHashMap<>();
  private final StringBuilder message = new StringBuilder();

  public Chromium(Path profile) throws IOException {
    Needs.program("chromium");
    List<String> command =
        new ArrayList<>(
            List.of(
                "chromium",
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--disable-extensions",
                "--no-proxy-server",
                "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
                "--remote-debugging-port=0",
                "--user-data-dir=" + profile,
                "about:blank"));
    if (System.getProperty("user.name").equals("root")) {
      command.add("--no-sandbox");
    }
    process =
        new ProcessBuilder(command)
            .redirectErrorStream(true)
            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
            .start();
    Path portFile = profile.resolve("DevToolsActivePort");
    Programs.await("Chromium to start", () -> portFile.toFile().length(), length -> length > 0);
    URI tabs = URI.create("http://127.0.0.1:" + Files.readAllLines(portFile).getFirst() + "/json");
    JsonNode tab =
        Programs.await(
                "its tab",
                () ->
                    JsonMapper.shared()
                        .readTree(Tab.get(tabs).body())
                        .valueStream()
                        .filter(each -> each.get("type").asString().equals("page"))
                        .findFirst(),
                Optional::isPresent)
            .orElseThrow();
    socket =
        HttpClient.newHttpClient()
            .newWebSocketBuilder()
            .buildAsync(URI.create(tab.get("webSocketDebuggerUrl").asString()), this)
            .join();
    call("Runtime.enable", Map.of());
    call("Log.enable", Map.of());
    call("Emulation.setFocusEmulationEnabled", Map.of("enabled", true));
  }

  Chromium visit(URI url, int width, int height, boolean phone) {
    call(
        "Emulation.setDeviceMetricsOverride",
        Map.of(
            "width", width, "height", height, "deviceScaleFactor", phone ? 2 : 1, "mobile", phone));
    call("Emulation.setTouchEmulationEnabled", Map.of("enabled", phone));
    call("Page.navigate", Map.of("url", "about:blank"));
    call("Page.navigate", Map.of("url", url.toString()));
    return await("Type 's'");
  }

  /** Presses keys by their names in the browser: s, ArrowDown, Escape. */
  Chromium press(String... keys) {
    for (String key : keys) {
      call("Input.dispatchKeyEvent", Map.of("type", "rawKeyDown", "key", key));
      call("Input.dispatchKeyEvent", Map.of("type", "keyUp", "key", key));
    }
    return this;
  }

  /** Touches the middle of an element. */
  Chromium tap(String selector) {
    JsonNode box =
        evaluate("document.querySelector(`" + selector + "`).getBoundingClientRect().toJSON()");
    assertThat(box.get("width").asDouble()).as(selector + " shows").isPositive();
    Map<String, Double> middle =
        Map.of(
            "x",
            box.get("x").asDouble() + box.get("width").asDouble() / 2,
            "y",
            box.get("y").asDouble() + box.get("height").asDouble() / 2);
    call("Input.dispatchTouchEvent", Map.of("type", "touchStart", "touchPoints", List.of(middle)));
    call("Input.dispatchTouchEvent", Map.of("type", "touchEnd", "touchPoints", List.of()));
    return this;
  }

  /** What a screen reader would find: the screen's text, and the curtain's while it is down. */
  String text() {
    return evaluate(
            "[...document.querySelectorAll('#text, #curtain:not([hidden]) p')].map(part => part.textContent).join('\\n')")
        .asString("");
  }

  Chromium await(String text) {
    Programs.await("'" + text + "'", this::text, screen -> screen.contains(text));
    return this;
  }

  JsonNode evaluate(String script) {
    return call("Runtime.evaluate", Map.of("expression", script, "returnByValue", true))
        .path("result")
        .path("value");
  }

  /** Leaves a picture in {@code target/pictures}, for a person to look at. */
  Chromium photograph(String name) throws IOException {
    Files.write(
        Files.createDirectories(Path.of("target/pictures")).resolve(name + ".png"),
        Base64.getDecoder()
            .decode(call("Page.captureScreenshot", Map.of()).get("data").asString()));
    return this;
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
      } else if (reply.path("method").asString("").equals("Runtime.exceptionThrown")
          || reply.at("/params/entry/source").asString("").equals("security")) {
        complaints.add(reply.toString());
      }
    }
    from.request(1);
    return null;
  }

  @Override
  public void close() {
    List<ProcessHandle> family =
        Stream.concat(Stream.of(process.toHandle()), process.descendants()).toList();
    family.forEach(ProcessHandle::destroyForcibly);
    Programs.await(
        "Chromium to end",
        () ->
            family.stream()
                .filter(each -> each.isAlive() && each.info().command().isPresent())
                .toList(),
        List::isEmpty);
  }
}

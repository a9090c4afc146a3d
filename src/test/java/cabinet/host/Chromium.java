package cabinet.host;

import cabinet.testing.Needs;
import cabinet.testing.Programs;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** A real headless browser with a new profile, driven through its debugging protocol. */
public final class Chromium implements AutoCloseable {
  /** Exceptions in the page, and what the browser itself has objected to. */
  public final Queue<String> complaints = new java.util.concurrent.ConcurrentLinkedQueue<>();

  private final Process process;
  private final DebugSocket socket;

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
                "--disable-features=BackForwardCache",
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
    socket = new DebugSocket(URI.create(tab.get("webSocketDebuggerUrl").asString()), this::hear);
    call("Runtime.enable", Map.of());
    call("Log.enable", Map.of());
    call("Emulation.setFocusEmulationEnabled", Map.of("enabled", true));
  }

  public Chromium resize(int width, int height, boolean phone) {
    call(
        "Emulation.setDeviceMetricsOverride",
        Map.of(
            "width", width, "height", height, "deviceScaleFactor", phone ? 2 : 1, "mobile", phone));
    call("Emulation.setTouchEmulationEnabled", Map.of("enabled", phone));
    return this;
  }

  /** Loads an address afresh, as a new tab would. */
  public Chromium visit(Object url) {
    call("Page.navigate", Map.of("url", "about:blank"));
    call("Page.navigate", Map.of("url", url.toString()));
    return this;
  }

  /** Follows a link within the app. */
  public Chromium go(String hash) {
    evaluate("location.hash = `" + hash + "`");
    return this;
  }

  /** Presses keys by their names in the browser: s, ArrowDown, Escape. */
  public Chromium press(String... keys) {
    for (String key : keys) {
      press(key, key);
    }
    return this;
  }

  /** Presses the key at a place, such as KeyW, on a layout that has the given character there. */
  public Chromium pressAt(String place, String key) {
    press(key, place);
    return this;
  }

  public Chromium type(String text) {
    call("Input.insertText", Map.of("text", text));
    return this;
  }

  /** Clicks the middle of the first control that shows, and whose name begins with the text. */
  public Chromium click(String name) {
    Map<String, Object> event = new HashMap<>(middleOf(name));
    event.putAll(Map.of("button", "left", "clickCount", 1));
    for (String type : List.of("mousePressed", "mouseReleased")) {
      event.put("type", type);
      call("Input.dispatchMouseEvent", event);
    }
    return this;
  }

  /** Puts a finger on the first control, slides it over the others, and lifts it. */
  public Chromium touch(String... names) {
    for (String name : names) {
      call(
          "Input.dispatchTouchEvent",
          Map.of(
              "type",
              name.equals(names[0]) ? "touchStart" : "touchMove",
              "touchPoints",
              List.of(middleOf(name))));
    }
    call("Input.dispatchTouchEvent", Map.of("type", "touchEnd", "touchPoints", List.of()));
    return this;
  }

  /** What a screen reader would find, a game's screen included. */
  public String text() {
    return evaluate("document.body?.innerText").asString("");
  }

  public Chromium await(String text) {
    Programs.await(
        "'" + text + "' (" + complaints + ")", this::text, screen -> screen.contains(text));
    return this;
  }

  public Chromium awaitTrue(String script) {
    Programs.await(
        script,
        () -> evaluate(script).asBoolean(false) ? "" : "!" + text() + complaints,
        String::isEmpty);
    return this;
  }

  private void press(String key, String place) {
    Map<String, Object> event =
        new HashMap<>(Map.of("type", "rawKeyDown", "key", key, "code", place));
    if (key.equals("Enter")) {
      event.putAll(Map.of("type", "keyDown", "text", "\r", "windowsVirtualKeyCode", 13));
    } else if (key.equals("Tab")) {
      event.put("windowsVirtualKeyCode", 9);
    }
    call("Input.dispatchKeyEvent", event);
    event.put("type", "keyUp");
    call("Input.dispatchKeyEvent", event);
  }

  private Map<String, Double> middleOf(String name) {
    String script =
        """
        (name => {
          const control = [...(document.querySelector("dialog") ?? document).querySelectorAll("a, button, label")]
            .find(it => it.checkVisibility() && !it.closest("[inert]") && (it.ariaLabel ?? it.textContent).replace(/\\s+/g, " ").trim().startsWith(name));
          control?.scrollIntoView({block: "nearest"});
          const box = (control?.control ?? control)?.getBoundingClientRect();
          return box ? [box.x + box.width / 2, box.y + box.height / 2] : document.body?.innerText;
        })(`%s`)\
        """
            .formatted(name);
    JsonNode middle =
        Programs.await(
            "'" + name + "' (" + complaints + ")", () -> evaluate(script), JsonNode::isArray);
    return Map.of("x", middle.get(0).asDouble(), "y", middle.get(1).asDouble());
  }

  public JsonNode evaluate(String script) {
    return call(
            "Runtime.evaluate",
            Map.of("expression", script, "returnByValue", true, "awaitPromise", true))
        .path("result")
        .path("value");
  }

  /** Leaves a picture in {@code target/pictures}, for a person to look at. */
  public Chromium photograph(String name) throws IOException {
    Files.write(
        Files.createDirectories(Path.of("target/pictures")).resolve(name + ".png"),
        Base64.getDecoder()
            .decode(call("Page.captureScreenshot", Map.of()).get("data").asString()));
    return this;
  }

  public JsonNode call(String method, Map<String, ?> parameters) {
    return socket.call(method, parameters);
  }

  private void hear(JsonNode event) {
    if (event.path("method").asString("").equals("Runtime.exceptionThrown")
        || event.at("/params/type").asString("").equals("error")
        || event.at("/params/entry/source").asString("").equals("security")) {
      complaints.add(event.toString());
    }
  }

  @Override
  public void close() {
    end(process);
  }

  /** Ends a browser with all its processes, so that its profile can be deleted. */
  public static void end(Process process) {
    List<ProcessHandle> family =
        Stream.concat(Stream.of(process.toHandle()), process.descendants()).toList();
    family.forEach(ProcessHandle::destroyForcibly);
    Programs.await(
        "the browser to end",
        () ->
            family.stream()
                .filter(each -> each.isAlive() && each.info().command().isPresent())
                .toList(),
        List::isEmpty);
  }
}

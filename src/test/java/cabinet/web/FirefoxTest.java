package cabinet.web;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.host.Chromium;
import cabinet.host.DebugSocket;
import cabinet.host.RunningHost;
import cabinet.testing.Needs;
import cabinet.testing.Programs;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.json.JsonMapper;

/** A second JavaScript engine must reach the host's hash too. */
class FirefoxTest {
  @TempDir Path home;
  @TempDir Path profile;

  private DebugSocket firefox;
  private String tab;

  @Test
  void itPlaysAGameThatTheHostFollowsAndResumesIt() throws IOException {
    Needs.program("firefox-esr");
    Files.writeString(
        profile.resolve("user.js"),
        "user_pref('network.dns.disabled', true);\nuser_pref('network.connectivity-service.enabled', false);\n");
    ProcessBuilder launch =
        new ProcessBuilder(
            "firefox-esr",
            "--headless",
            "--no-remote",
            "--remote-debugging-port=0",
            "--profile",
            profile.toString());
    launch.environment().put("HOME", profile.toString());
    Process process =
        launch.redirectErrorStream(true).redirectOutput(ProcessBuilder.Redirect.DISCARD).start();
    try (RunningHost host = new RunningHost(home)) {
      connect();
      firefox.call(
          "browsingContext.navigate",
          Map.of("context", tab, "url", host.url + "#/game/space-invaders", "wait", "complete"));
      await("Controls");
      evaluate("document.querySelector('.primary').click()");
      Programs.await("a hit", () -> press(" "), text -> text.matches("(?is).*score +[1-9].*"));
      press("\uE00C");
      await("Saved.");

      firefox.call("browsingContext.reload", Map.of("context", tab, "wait", "complete"));
      await("Paused");
      press("\uE00C");
      Programs.await("play", () -> press(" "), text -> !text.contains("Paused"));
      press("\uE00C");
      assertThat(await("Saved.")).doesNotContain("Not ranked");
    } finally {
      Chromium.end(process);
    }
  }

  private void connect() {
    Path address = profile.resolve("WebDriverBiDiServer.json");
    Programs.await("Firefox to start", () -> address.toFile().length(), length -> length > 0);
    firefox =
        new DebugSocket(
            URI.create(
                "ws://127.0.0.1:"
                    + JsonMapper.shared().readTree(address).get("ws_port").asInt()
                    + "/session"),
            _ -> {});
    firefox.call("session.new", Map.of("capabilities", Map.of()));
    tab = firefox.call("browsingContext.create", Map.of("type", "tab")).get("context").asString();
  }

  private String press(String key) {
    List<Map<String, String>> strokes =
        List.of(Map.of("type", "keyDown", "value", key), Map.of("type", "keyUp", "value", key));
    firefox.call(
        "input.performActions",
        Map.of(
            "context",
            tab,
            "actions",
            List.of(Map.of("type", "key", "id", "keys", "actions", strokes))));
    return evaluate("document.body.innerText");
  }

  private String await(String text) {
    return Programs.await(
        text, () -> evaluate("document.body.innerText"), all -> all.contains(text));
  }

  private String evaluate(String script) {
    return firefox
        .call(
            "script.evaluate",
            Map.of("expression", script, "target", Map.of("context", tab), "awaitPromise", true))
        .at("/result/value")
        .asString("");
  }
}

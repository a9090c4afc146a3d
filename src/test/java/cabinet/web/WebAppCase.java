package cabinet.web;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import cabinet.host.ApiClient;
import cabinet.host.Chromium;
import cabinet.host.RunningHost;
import cabinet.testing.Programs;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/**
 * Real Chromium, a slow network and a real host. Each test begins as a browser that has never been
 * there.
 */
abstract class WebAppCase {
  static final int ROUND_TRIP_MILLIS = 30;

  @TempDir static Path home;
  static RunningHost host;
  static Chromium browser;

  Relay network;

  @BeforeAll
  static void start(@TempDir Path profile) throws IOException {
    host = new RunningHost(home);
    browser = new Chromium(profile);
  }

  @AfterAll
  static void stop() {
    browser.close();
    host.close();
  }

  /** A new relay is a new origin, with storage of its own. Only cookies go by no port. */
  @BeforeEach
  void arrive() throws IOException {
    network = new Relay(host.url, ROUND_TRIP_MILLIS);
    browser.visit("about:blank").call("Network.clearBrowserCookies", Map.of());
    browser.complaints.clear();
    browser.resize(1280, 800, false);
  }

  @AfterEach
  void leave() throws IOException {
    browser.visit("about:blank");
    network.close();
    assertThat(browser.complaints).isEmpty();
  }

  Chromium open(String hash) {
    return browser.visit(network.url + hash);
  }

  /** The host's word on the browser's player, past the relay. */
  static ApiClient api() {
    String cookie =
        browser
            .call("Network.getCookies", Map.of("urls", List.of(host.url.toString())))
            .get("cookies")
            .valueStream()
            .map(each -> each.get("name").asString() + "=" + each.get("value").asString())
            .collect(joining("; "));
    return new ApiClient(host.url, cookie).join();
  }

  /** Waits until the host's only paused game, or else its only finished one, is as wanted. */
  static JsonNode awaitRun(String list, Predicate<JsonNode> wanted) {
    ApiClient api = api();
    return Programs.await(
            "the host's " + list,
            () -> list.equals("paused") ? api.get("runs").get(list) : api.get(list),
            runs -> runs.size() == 1 && wanted.test(runs.get(0)))
        .get(0);
  }

  /** Starts Space Invaders, and plays until something has been scored. */
  static void scoreInInvaders() {
    browser.click("Play Space Invaders").awaitTrue("document.activeElement.tagName == 'CANVAS'");
    scoreMore();
  }

  static void scoreMore() {
    long before = Programs.await("the score", WebAppCase::score, score -> score >= 0);
    Programs.await(
        "a hit",
        () -> {
          browser.press(" ");
          return score();
        },
        score -> score > before);
  }

  private static long score() {
    Matcher score = Pattern.compile("(?i)score +(\\d+)").matcher(browser.text());
    return score.find() ? Long.parseLong(score.group(1)) : -1;
  }
}

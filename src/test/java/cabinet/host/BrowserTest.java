package cabinet.host;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.testing.Programs;
import cabinet.testing.Tmux;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** One player's day, in real Chromium and the real OpenSSH client. */
class BrowserTest {
  private static final String COLOURS =
      "new Set(new Uint32Array(document.getElementById('screen').getContext('2d').getImageData(0, 0, 800, 600).data.buffer)).size";
  private static final String FETCHED =
      "performance.getEntriesByType('resource').map(entry => entry.name).join(' ')";

  @TempDir Path home;

  @Test
  void aGameIsPlayedOverSshLinkedResumedInTheBrowserAndOutlivesTheHost() throws IOException {
    Path key = RunningHost.newKey(home, "key", "ed25519");
    try (Chromium browser = new Chromium(home.resolve("profile"))) {
      int port;
      try (RunningHost host = new RunningHost(home);
          Tmux tmux = new Tmux(home)) {
        port = host.url.getPort();
        host.connect(tmux, "Ada", key)
            .await("Type 's'")
            .press("s", "i")
            .await("(immortal)")
            .press("Escape")
            .await("0: Escape!");
        Matcher code =
            Pattern.compile("([a-z]+ ){3}\\d{3}")
                .matcher(tmux.press("a", "l").await("On your other device").screen());
        assertThat(code.find()).isTrue();

        browser.visit(host.url, 1280, 800, false).press("ArrowDown", "s", "Enter");
        Programs.await(
            "Wombat Maze's sprites",
            () -> browser.evaluate(COLOURS).asInt(),
            colours -> colours > 25);
        Programs.await(
            "a sheet",
            () -> browser.evaluate(FETCHED).asString(),
            names -> names.contains("/sheets/wombat/"));
        browser.press("F2", "F2").photograph("wombat").press("Escape").await("0: Wombat Maze");
        assertThat(browser.evaluate(FETCHED).asString().split(" ", -1))
            .anyMatch(name -> name.contains("/sounds/"))
            .allMatch(name -> name.startsWith(host.url.toString()));
        assertThat(browser.evaluate("document.cookie").asString()).isEmpty();

        browser
            .press("a", "e")
            .press(code.group().split("", 0))
            .photograph("account")
            .press("Enter")
            .await("those of Ada");
        Programs.await(
            "the link", () -> browser.press("y").text(), text -> text.contains("1: Wombat Maze"));
        browser.photograph("desktop").press("ArrowRight", "r").await("(immortal)");
        host.process.destroy();
        assertThat(host.process.onExit().join().exitValue()).isZero();
        tmux.await("The arcade is closing");
        browser.await("Connecting again");
      }
      try (RunningHost host = new RunningHost(home, "--http", "" + port)) {
        browser.await("0: Escape!");
        playOnAPhone(browser, host);
        assertThat(browser.complaints).isEmpty();
      }
    }
  }

  private static void playOnAPhone(Chromium browser, RunningHost host) throws IOException {
    browser.visit(host.url, 390, 760, true).tap("[data-key=ArrowDown]").tap("[data-key=ArrowDown]");
    Programs.await(
        "the news",
        () -> browser.evaluate("document.getElementById('news').textContent").asString(),
        news -> news.contains("Selected: Calcula"));
    browser.photograph("phone").tap("[data-key=Enter]").await("name").tap("#keyboard");
    Programs.await(
        "the keyboard",
        () -> browser.evaluate("document.activeElement.id").asString(),
        "typing"::equals);
    browser.call("Input.insertText", Map.of("text", "<b>Zoë"));
    browser.await("<b>Zoë").evaluate("document.activeElement.blur()");
    assertThat(browser.evaluate("document.querySelectorAll('b').length").asInt()).isZero();
    browser
        .tap("[data-key=F1]")
        .await("rewind")
        .tap("[data-key=Escape]")
        .tap("[data-key=Escape]")
        .await("2: Calcula");
    browser
        .visit(host.url, 800, 360, true)
        .press("ArrowRight", "ArrowDown", "r")
        .await("Resuming")
        .photograph("phone-wide");
  }
}

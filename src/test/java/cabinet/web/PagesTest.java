package cabinet.web;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.testing.Needs;
import cabinet.testing.Programs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/**
 * Every page, at three sizes and in both colour schemes. The pictures are left in target/pictures.
 */
class PagesTest extends WebAppCase {
  private static final Path AXE = Path.of("node_modules/axe-core/axe.min.js");
  private static final String FAULTS =
      "axe.run().then(found => found.violations.filter(it => ['serious', 'critical'].includes(it.impact)).map(it => it.id + ': ' + it.nodes.map(node => node.html)).join('\\n'))";

  private record Look(String name, int width, int height, boolean phone, String scheme) {}

  private static final List<Look> LOOKS =
      List.of(
          new Look("phone", 320, 640, true, "dark"),
          new Look("laptop", 1280, 720, false, "light"),
          new Look("monitor", 2200, 1300, false, "dark"));

  private static void inspect(String page) throws IOException {
    for (Look look : LOOKS) {
      browser.resize(look.width(), look.height(), look.phone());
      browser.call(
          "Emulation.setEmulatedMedia",
          Map.of(
              "features", List.of(Map.of("name", "prefers-color-scheme", "value", look.scheme()))));
      assertThat(browser.evaluate(FAULTS).asString("axe did not run"))
          .as(page + " on a " + look.name())
          .isEmpty();
      assertThat(browser.evaluate("document.documentElement.scrollWidth").asInt())
          .as(page + "'s width")
          .isLessThanOrEqualTo(look.width());
      browser.photograph(page + "-" + look.name());
    }
    browser.resize(1280, 800, false);
  }

  @Test
  void noPageHasASeriousFaultOrScrollsSideways() throws IOException {
    Needs.program("npm");
    open("#/account").await("Played here before?").evaluate(Files.readString(AXE));
    inspect("sign-in");
    browser.go("#/game/ghost-hunter").await("Controls");
    inspect("game");
    browser
        .go("#/")
        .click("Play Wombat")
        .awaitTrue("document.activeElement.tagName == 'CANVAS'")
        .press("Enter");
    inspect("play");
    browser.press("Escape").await("Saved.");
    inspect("paused");
    browser.click("Rewind").await("Play from here");
    inspect("rewind");
    browser
        .click("Leave")
        .click("Play Snake")
        .awaitTrue("document.activeElement.tagName == 'CANVAS'");
    Programs.await(
        "the end", () -> browser.press("ArrowUp").text(), text -> text.contains("Game over"));
    inspect("result");
    browser.click("Replay").await("Download");
    inspect("replay");
    for (String page :
        List.of(
            "Today:",
            "No score:scores/snake",
            "Delete:history",
            "Nobody is playing:watch",
            "Devices:account",
            "no such page:nowhere")) {
      String[] parts = page.split(":", -1);
      browser
          .go("#/" + parts[1])
          .awaitTrue(
              "document.querySelector('main:not([inert])').textContent.includes('"
                  + parts[0]
                  + "')");
      inspect(parts[1].isEmpty() ? "home" : parts[1].replaceFirst("/.*", ""));
    }
  }
}

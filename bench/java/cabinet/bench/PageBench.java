package cabinet.bench;

import cabinet.host.Chromium;
import cabinet.host.RunningHost;
import cabinet.web.Relay;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * The web arcade in headless Chromium, which paints with no graphics card, against the real host.
 */
public final class PageBench {
  private static final String PLAYING =
      "document.querySelector('.screen canvas')?.style.width > '' && !document.querySelector('.curtain')";

  /** From a key to the end of the first frame in which the cannon's row has changed. */
  private static final String KEY_TO_SCREEN =
      """
      (async key => {
        const canvas = document.querySelector('.screen canvas');
        const row = () => canvas.getContext('2d').getImageData(0, canvas.height * 0.9, canvas.width, 1).data.join();
        const frame = () => new Promise(done => requestAnimationFrame(() => setTimeout(done)));
        await new Promise(done => setTimeout(done, 100 + 50 * Math.random()));
        const [before, began] = [row(), performance.now()];
        for (const type of ['keydown', 'keyup']) canvas.dispatchEvent(new KeyboardEvent(type, {key, code: key, bubbles: true}));
        do await frame(); while (row() == before && performance.now() - began < 1000);
        return performance.now() - began;
      })\
      """;

  private static final String FRAMES_A_SECOND =
      """
      new Promise(done => {
        let [frames, began] = [0, performance.now()];
        const count = now => now - began > 4000 ? done(1000 * frames / (now - began)) : (frames++, requestAnimationFrame(count));
        requestAnimationFrame(count);
      })\
      """;

  private PageBench() {}

  public static void main(String[] arguments) throws IOException {
    try (RunningHost host = new RunningHost(Homes.with(0, 0));
        Chromium browser = new Chromium(Files.createTempDirectory(Path.of("target"), "profile"))) {
      browser.resize(1280, 720, false);
      firstVisits(host, browser);
      try (Relay network = new Relay(host.url, 150)) {
        browser
            .visit(network.url)
            .click("Play Space Invaders")
            .awaitTrue(PLAYING)
            .awaitTrue("!document.body.innerText.includes('WAVE 1')");
        Samples keys = new Samples();
        for (int i = 0; i < 21; i++) {
          keys.add(
              browser
                  .evaluate(KEY_TO_SCREEN + (i % 2 == 0 ? "('ArrowLeft')" : "('ArrowRight')"))
                  .asDouble());
        }
        System.out.printf(
            Locale.ROOT,
            "key to screen at 150 ms round trip: median %.0f ms, 90th percentile %.0f ms%n",
            keys.percentile(0.5),
            keys.percentile(0.9));
      }
      browser.visit(host.url).call("Emulation.setCPUThrottlingRate", Map.of("rate", 4));
      for (String game :
          List.of("Chicken Invaders", "Ghost Hunter", "Wombat Maze", "Letter Mover")) {
        browser
            .go("#/")
            .click("Play " + game)
            .awaitTrue(PLAYING)
            .press("Enter", "ArrowLeft")
            .evaluate(FRAMES_A_SECOND);
        System.out.printf(
            Locale.ROOT,
            "%s, slowed 4x: %.0f frames a second%n",
            game,
            browser.evaluate(FRAMES_A_SECOND).asDouble());
      }
    }
  }

  /** Each relay is a new origin, so nothing is cached. */
  private static void firstVisits(RunningHost host, Chromium browser) throws IOException {
    browser.call("Network.enable", Map.of());
    browser.call(
        "Network.emulateNetworkConditions",
        Map.of(
            "offline",
            false,
            "latency",
            0,
            "downloadThroughput",
            1_250_000,
            "uploadThroughput",
            1_250_000));
    Samples visits = new Samples();
    for (int i = 0; i < 5; i++) {
      try (Relay network = new Relay(host.url, 30)) {
        browser.call("Network.clearBrowserCookies", Map.of());
        visits.add(
            browser
                .visit(network.url)
                .click("Play Snake")
                .awaitTrue(PLAYING)
                .evaluate("performance.now()")
                .asDouble());
      }
    }
    System.out.printf(
        Locale.ROOT,
        "first visit to play, at 10 Mbit/s and 30 ms: median %.0f ms, with %d kB of script%n",
        visits.percentile(0.5),
        browser
                .evaluate(
                    "performance.getEntriesByType('resource').filter(it => it.name.endsWith('.js')).reduce((sum, it) => sum + it.encodedBodySize, 0)")
                .asLong()
            / 1000);
    browser.call("Network.disable", Map.of());
  }
}
